"""`boardgen preview`"""

import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from boardgen.cli.terminal import complain, say
from boardgen.preview.open_file import Document
from boardgen.preview.server import Preview


def run(arguments: Namespace) -> int:
    document = Document(arguments.game)
    preview = Preview(document, arguments.port)
    with suppress(KeyboardInterrupt):
        say(f"The preview is at {preview.address}")
        sys.stdout.flush()
        if document.is_list:
            complain(f"Your list stays as it is: saving writes its game to {document.path.name}.")
        elif document.shipped:
            complain(f"The shipped game stays as it is: saving writes your variant to {document.path.name}.")
        complain("Leave this window open while you work. Ctrl-C ends the preview.")
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=(preview.address,), daemon=True).start()
        preview.serve_forever()
    return 0
