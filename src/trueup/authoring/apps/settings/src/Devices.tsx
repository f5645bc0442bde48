import type data from "./data.json";
import { Row } from "./Row";

export type Device = (typeof data.devices)[number];

export function Devices({ devices, onSignOut }: { devices: Device[]; onSignOut: (device: Device) => void }) {
  return (
    <>
      {devices.map((device) => (
        <Row key={device.name} testid="device" label={device.name} hint={`Last seen in ${device.place}`}>
          <button
            type="button"
            data-testid="sign-out"
            aria-label={`Sign out ${device.name}`}
            disabled={device.current}
            onClick={() => onSignOut(device)}
            className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink disabled:opacity-40 sm:float-right"
          >
            Sign out
          </button>
        </Row>
      ))}
      <p className="p-6 text-sm text-muted">Sign out of any device that you do not know.</p>
    </>
  );
}
