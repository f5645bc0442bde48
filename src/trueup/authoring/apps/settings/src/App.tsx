import { useState } from "react";
import { type Device, Devices } from "./Devices";
import data from "./data.json";
import { Emails } from "./Emails";
import { Profile } from "./Profile";

const SECTIONS = ["Profile", "Emails", "Devices"];

export default function App() {
  const [section, setSection] = useState(SECTIONS[0]);
  const [name, setName] = useState(data.name);
  const [notices, setNotices] = useState(data.notices);
  const [devices, setDevices] = useState(data.devices);
  const toggle = (notice: string) =>
    setNotices(notices.map((one) => (one.name === notice ? { ...one, on: !one.on } : one)));
  const signOut = (device: Device) => setDevices(devices.filter((one) => one.name !== device.name));

  return (
    <div className="grid md:min-h-screen md:grid-cols-[17rem_1fr]">
      <aside className="flex flex-col gap-6 border-line bg-soft p-6 md:border-r md:py-10">
        <p className="font-display font-bold text-2xl text-accent">Fernwire</p>
        <nav className="flex gap-1 md:flex-col">
          {SECTIONS.map((one) => (
            <button
              type="button"
              key={one}
              data-testid="section"
              aria-pressed={one === section}
              onClick={() => setSection(one)}
              className="rounded-lg border border-transparent px-4 py-2.5 text-left hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
            >
              {one}
            </button>
          ))}
        </nav>
        <div className="mt-auto rounded-2xl border border-line bg-surface p-4">
          <p className="text-xs font-bold tracking-widest text-muted uppercase">Signed in as</p>
          <p data-testid="signed-in" className="mt-1 font-bold">
            {name}
          </p>
        </div>
      </aside>
      <main className="mx-auto w-full max-w-4xl px-5 py-10 md:px-10">
        <p className="text-sm text-muted">Account settings</p>
        <h1 data-testid="heading" className="mt-1 font-display font-bold text-4xl">
          {section}
        </h1>
        <section className="mt-7 rounded-2xl border border-line bg-surface">
          {section === "Profile" && <Profile name={name} onSave={setName} />}
          {section === "Emails" && <Emails notices={notices} onToggle={toggle} />}
          {section === "Devices" && <Devices devices={devices} onSignOut={signOut} />}
        </section>
      </main>
    </div>
  );
}
