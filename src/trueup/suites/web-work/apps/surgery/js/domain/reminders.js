import { addDays, addMonths } from "./dates.js";
import { isLive } from "./schedule.js";

const NOTICE_DAYS = 30;

function latestDoses(pet) {
  const latest = new Map();
  for (const { vaccine, date } of pet.doses) {
    if (date > (latest.get(vaccine) ?? "")) latest.set(vaccine, date);
  }
  return [...latest];
}

function isComing(practice, appointments, pet) {
  return appointments.some(
    (one) =>
      one.pet === pet.id && one.type === "vaccination" && one.date >= practice.today && isLive(one),
  );
}

/** The vaccinations that clients should be reminded of. */
export function dueReminders(practice, { clients, pets, appointments }) {
  const horizon = addDays(practice.today, NOTICE_DAYS);
  const reminders = [];
  for (const pet of pets) {
    const client = clients.find((one) => one.id === pet.client);
    if (pet.status === "died" || client.contact === "none" || isComing(practice, appointments, pet))
      continue;
    for (const [vaccine, given] of latestDoses(pet)) {
      const due = addMonths(given, practice.vaccines[vaccine].months);
      if (due <= horizon)
        reminders.push({ pet, client, vaccine, due, isOverdue: due < practice.today });
    }
  }
  return reminders.sort(
    (a, b) => a.due.localeCompare(b.due) || a.pet.name.localeCompare(b.pet.name),
  );
}
