// The parts of the File System Access API that only some browsers have.
interface Window {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
}
interface FileSystemFileHandle {
  requestPermission(options: { mode: string }): Promise<PermissionState>;
}
