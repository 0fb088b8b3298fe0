/** A file's text, or null if it cannot be read. Unlike `Blob.text`, a reader goes by the byte order mark, so UTF-16 reads as well. */
export function textOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}
