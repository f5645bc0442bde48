import { type SubmitEvent, useState } from "react";
import { type Contact, findErrors, NEW_BOOKING, total } from "./booking";
import { DetailsStep } from "./DetailsStep";
import { Confirmation, Review } from "./Review";
import { Scenery } from "./Scenery";
import { SessionStep } from "./SessionStep";

const STEPS = ["Session", "Details", "Review"];

export default function App() {
  const [step, setStep] = useState(0);
  const [booking, setBooking] = useState(NEW_BOOKING);
  const [contact, setContact] = useState<Contact>({ name: "", email: "" });
  const [errors, setErrors] = useState<Partial<Contact>>({});

  function advance(event: SubmitEvent) {
    event.preventDefault();
    const found = findErrors(contact);
    if (step === 1) setErrors(found);
    if (step === 1 && (found.name || found.email)) return;
    setStep(step + 1);
  }

  function goBack() {
    setErrors({});
    setStep(step - 1);
  }

  return (
    <div className="grid min-h-screen lg:grid-cols-[5fr_6fr]">
      <Scenery />
      <main className="mx-auto w-full max-w-2xl px-5 py-10 lg:px-12 lg:py-12">
        {step === STEPS.length ? (
          <Confirmation booking={booking} contact={contact} />
        ) : (
          <form noValidate onSubmit={advance}>
            <ol className="mb-10 grid grid-cols-3 gap-3 text-sm">
              {STEPS.map((name, index) => (
                <li
                  key={name}
                  aria-current={index === step ? "step" : undefined}
                  className={`border-t-2 pt-3 ${index <= step ? "border-accent font-semibold text-accent" : "border-line text-muted"}`}
                >
                  {index + 1}. {name}
                </li>
              ))}
            </ol>
            {step === 0 && <SessionStep booking={booking} onChange={setBooking} />}
            {step === 1 && <DetailsStep contact={contact} errors={errors} onChange={setContact} />}
            {step === 2 && <Review booking={booking} contact={contact} />}
            <div className="mt-8 flex items-center gap-3 border-t border-line pt-6">
              <p className="grow text-sm text-muted">
                Total
                <span data-testid="total" className="block font-display text-3xl text-ink lining-nums">
                  €{total(booking)}
                </span>
              </p>
              {step > 0 && (
                <button
                  type="button"
                  data-testid="back"
                  onClick={goBack}
                  className="rounded-sm px-4 py-3.5 text-sm font-semibold hover:bg-mist"
                >
                  Back
                </button>
              )}
              <button
                type="submit"
                data-testid={step === 2 ? "confirm" : "continue"}
                className="rounded-sm bg-accent px-9 py-3.5 text-sm font-semibold tracking-wide text-on-accent hover:bg-ink"
              >
                {step === 2 ? "Confirm" : "Continue"}
              </button>
            </div>
          </form>
        )}
      </main>
    </div>
  );
}
