/** For each row, a seat or null (an aisle) for each place of its plan. */
export function readHall(hall) {
  return hall.map(({ row, pence, plan }) => {
    let number = 0;
    return [...plan].map((mark) => {
      if (mark === "_") return null;
      number += 1;
      return { id: row + number, pence, sold: mark === "x" };
    });
  });
}

export function stranded(rows, held) {
  const isFree = (seat) => seat && !seat.sold && !held.includes(seat);
  return rows.flatMap((row) =>
    row.filter((seat, index) => {
      const beside = [row[index - 1], row[index + 1]];
      return isFree(seat) && !beside.some(isFree) && beside.some((one) => held.includes(one));
    }),
  );
}

export function bestBlock(rows, size) {
  const blocks = rows.flatMap((row, depth) =>
    row.map((_, first) => ({
      seats: row.slice(first, first + size),
      distance: depth + Math.abs(first + size / 2 - row.length / 2),
    })),
  );
  const fits = ({ seats }) =>
    seats.length === size &&
    seats.every((seat) => seat && !seat.sold) &&
    stranded(rows, seats).length === 0;
  return blocks.filter(fits).sort((a, b) => a.distance - b.distance)[0]?.seats;
}

export function totalOf(seats) {
  const prices = seats.map((seat) => seat.pence).sort((a, b) => a - b);
  const saving = prices.length >= 4 ? Math.floor(prices[0] / 2) : 0;
  return prices.reduce((sum, pence) => sum + pence, 0) - saving;
}
