// Node has no FileReader. This one reads UTF-8 alone; the browser's tests try the other encodings.
Object.assign(globalThis, {
  FileReader: class {
    result = "";
    onload = () => {};

    async readAsText(file: Blob) {
      this.result = await file.text();
      this.onload();
    }
  },
});
