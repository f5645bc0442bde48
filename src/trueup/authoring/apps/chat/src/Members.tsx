import type { Message } from "./messages";

export function Members({ messages }: { messages: Message[] }) {
  const names = [...new Set(messages.map((message) => message.from))];

  return (
    <ul className="mt-3">
      {names.map((name) => (
        <li key={name} data-testid="member" className="flex items-center gap-3 py-2">
          <span className="grid size-9 place-items-center rounded-2xl bg-soft font-bold text-accent">{name[0]}</span>
          {name}
        </li>
      ))}
    </ul>
  );
}
