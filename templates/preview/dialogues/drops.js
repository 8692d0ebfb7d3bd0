// Files that are dropped on the page, which would otherwise leave to show them.

const hasFiles = (event) => event.dataTransfer.types.includes("Files");

/** `take` gets the files and the event, for a drop that no field or dialogue has taken. */
export function onDrop(take) {
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    if (event.dataTransfer.files.length && !document.querySelector("dialog[open]"))
      take([...event.dataTransfer.files], event);
  });
}
