"""`boardgen preview`"""

import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from boardgen.cli.terminal import complain, progress_bar, say


def run(arguments: Namespace) -> int:
    with progress_bar() as progress:
        from boardgen.preview.open_file import Document

        document = Document(arguments.game) if arguments.game else None
        progress("starting the page", 0.5)
        from boardgen.preview.server import Preview  # with it comes nearly all of boardgen

        preview = Preview(document, arguments.port)
    with suppress(KeyboardInterrupt):
        say(f"The preview is at {preview.address}")
        sys.stdout.flush()
        for game in preview.desk.made_earlier(preview.desk.first) if preview.desk.first else ():
            complain(f"You have made {game.path.name} from this before. The page offers to go on with it.")
        if document and document.is_list:
            complain(f"Your list stays as it is: saving writes its game to {document.path.name}.")
        elif document and document.shipped:
            complain(f"The shipped game stays as it is: saving writes your variant to {document.path.name}.")
        complain("Leave this window open while you work. Ctrl-C ends the preview.")
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=(preview.ticket,), daemon=True).start()
        preview.serve_forever()
    return 0
