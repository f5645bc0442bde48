import { useState } from "react";
import { Conversation } from "./Conversation";
import data from "./data.json";
import { Members } from "./Members";
import { Threads } from "./Threads";
import type { Message, Thread } from "./messages";

export default function App() {
  const [threads, setThreads] = useState(data);
  const [topic, setTopic] = useState(data[0].name);
  const thread = threads.find((one) => one.name === topic) ?? threads[0];

  function change(name: string, changes: Partial<Thread>) {
    setThreads(threads.map((one) => (one.name === name ? { ...one, ...changes } : one)));
  }

  function open(name: string) {
    setTopic(name);
    change(name, { unread: 0 });
  }

  const send = (message: Message) => change(topic, { messages: [...thread.messages, message] });

  return (
    <div className="grid min-h-screen lg:grid-cols-[20rem_1fr_16rem]">
      <Threads threads={threads} open={thread} onOpen={open} />
      <Conversation key={topic} thread={thread} onSend={send} />
      <aside className="border-line bg-surface p-5 lg:border-l">
        <svg aria-hidden="true" viewBox="0 0 200 110" className="w-full rounded-2xl bg-soft">
          <circle cx="160" cy="30" r="12" className="fill-surface" />
          <path d="M70 110l62-62 68 62z" className="fill-muted" />
          <path d="M0 110l66-86 24 34 12-8 48 60z" className="fill-accent" />
        </svg>
        <h2 className="mt-5 font-display font-bold text-xl">In this thread</h2>
        <p className="mt-1 text-sm text-muted">Be kind, and check your partner's knot.</p>
        <Members messages={thread.messages} />
      </aside>
    </div>
  );
}
