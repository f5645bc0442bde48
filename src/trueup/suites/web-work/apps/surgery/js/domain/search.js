function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The clients who have every word in their name, their phone number or a pet's name, by name. */
export function findClients(clients, pets, query) {
  const words = fold(query).split(/\s+/);
  return clients
    .filter((client) => {
      const petNames = pets.filter((pet) => pet.client === client.id).map((pet) => pet.name);
      const text = fold([client.name, client.phone.replaceAll(" ", ""), ...petNames].join(" "));
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}
