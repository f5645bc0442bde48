import type { Contact } from "./booking";

const FIELDS = [
  { id: "name", label: "Your name", type: "text" },
  { id: "email", label: "Email", type: "email" },
] as const;

type Props = { contact: Contact; errors: Partial<Contact>; onChange: (contact: Contact) => void };

export function DetailsStep({ contact, errors, onChange }: Props) {
  return (
    <>
      <h2 className="font-display text-3xl">Who is coming?</h2>
      {FIELDS.map(({ id, label, type }) => (
        <div key={id} className="mt-6">
          <label htmlFor={id} className="text-sm font-medium">
            {label}
          </label>
          <input
            id={id}
            type={type}
            autoComplete={id}
            data-testid={id}
            value={contact[id]}
            aria-invalid={Boolean(errors[id])}
            aria-describedby={errors[id] && `${id}-error`}
            onChange={(event) => onChange({ ...contact, [id]: event.target.value })}
            className="mt-2 w-full rounded-sm border border-line bg-surface px-4 py-3.5 hover:border-accent aria-invalid:border-danger"
          />
          {errors[id] && (
            <p role="alert" id={`${id}-error`} data-testid={`${id}-error`} className="mt-2 text-sm text-danger">
              {errors[id]}
            </p>
          )}
        </div>
      ))}
    </>
  );
}
