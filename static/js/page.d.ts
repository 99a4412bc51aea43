/** Where boot.js leaves what the user did, until main.js takes over. */
interface Inbox {
  queue: [HTMLElement, string][];
  deliver(element: HTMLElement, action: string): void;
}

declare var kaylesInbox: Inbox;
