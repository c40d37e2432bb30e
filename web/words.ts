/** "1 move", "2 moves". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function titled(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
