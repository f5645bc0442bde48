app: apps/meters
into:
  start: null
  solution:
    - {file: js/address.js, find: '"site", "band"]', replace: '"site", "band", "as"]'}
    - file: js/address.js
      find: "    meter: \"\",\n"
      replace: "    meter: \"\",\n    as: oneOf(\n      params.as,\n      pipeline.tariffs().map(({ id }) => id),\n    ),\n"
    - file: js/components/filters.js
      find: '  const clear ='
      replace: "  const priceAs = control(\"select\", \"as\");\n  const clear ="
    - file: js/components/filters.js
      find: "    clear,\n"
      replace: "    clear,\n    field(\"Price as\", priceAs),\n"
    - file: js/components/filters.js
      find: |
        filter.band);
      replace: |
        filter.band);
              const tariffs = pipeline.tariffs().map(({ id, name }) => [id, name]);
              setOptions(priceAs, [["", "Own tariff"], ...tariffs], filter.as);
    - {file: js/data/pipeline.js, find: 'inPeriod, slotsOf', replace: 'inPeriod, repriced, slotsOf'}
    - file: js/data/pipeline.js
      find: "      filter.meter,\n"
      replace: "      filter.meter,\n      filter.as,\n"
    - file: js/data/pipeline.js
      find: "      const chosen = inPeriod(metersOf(filter).flatMap(meterSlots), filter);\n"
      replace: "      const own = inPeriod(metersOf(filter).flatMap(meterSlots), filter);\n      const tariff = book.tariffs.find(({ id }) => id === filter.as);\n      const chosen = tariff ? repriced(own, tariff) : own;\n"
    - file: js/data/slots.js
      find: "        standing,\n"
      replace: "        standing,\n        opensDay,\n"
    - file: js/data/slots.js
      find: "      const standing = charged.has(date) ? 0 : version.standing * PENNY;\n"
      replace: "      const opensDay = !charged.has(date);\n      const standing = opensDay ? version.standing * PENNY : 0;\n"
    - file: js/data/slots.js
      find: |
        export function inBand(slots, band) {
          return slots.filter((slot) => slot.band === band).map((slot) => ({ ...slot, standing: 0 }));
        }
      replace: |
        /** The slots as another tariff would have them, each with what it costs more than it really did. */
        export function repriced(slots, tariff) {
          return slots.map((slot) => {
            const version = versionOn(tariff, slot.date);
            if (version.from > slot.date) return slot;
            const { band, price } = rateAt(version, slot.date, slot.hour);
            const energy = slot.wh * price;
            const standing = slot.opensDay ? version.standing * PENNY : 0;
            const more = { moreEnergy: energy - slot.energy, moreStanding: standing - slot.standing };
            return { ...slot, band, energy, standing, ...more };
          });
        }

        export function inBand(slots, band) {
          return slots
            .filter((slot) => slot.band === band)
            .map((slot) => ({ ...slot, standing: 0, moreStanding: 0 }));
        }
    - {file: js/data/totals.js, find: 'cost: 0, ', replace: 'cost: 0, difference: 0, '}
    - file: js/data/totals.js
      find: |
        slot.energy + slot.standing;
      replace: |
        slot.energy + slot.standing;
            total.difference += (slot.moreEnergy ?? 0) + (slot.moreStanding ?? 0);
    - file: js/format.js
      find: export function percent
      replace: "function signOf(cost) {\n  if (barePounds(Math.abs(cost)) === \"0.00\") return \"\";\n  return cost < 0 ? \"-\" : \"+\";\n}\n\nexport function difference(cost) {\n  return signOf(cost) + pounds(Math.abs(cost));\n}\n\nexport function bareDifference(cost) {\n  return signOf(cost).replace(\"+\", \"\") + barePounds(Math.abs(cost));\n}\n\nexport function percent"
    - {file: js/components/figures.js, find: '{ kwh,', replace: '{ difference, kwh,'}
    - file: js/components/figures.js
      find: "total.wh)),\n  );"
      replace: "total.wh)),\n    filter.as ? figure(\"difference\", \"Difference\", difference(total.difference)) : null,\n  );"
    - file: js/views/meters.js
      find: |
        import { el } from "../dom.js";
      replace: |
        import { el } from "../dom.js";
        import { bareDifference, difference } from "../format.js";
    - file: js/views/meters.js
      find: export const title
      replace: "const DIFFERENCE_SORTS = [\"difference\", \"-difference\"];\nconst DIFFERENCE = {\n  title: \"Difference\",\n  isNumber: true,\n  sortBy: \"difference\",\n  show: (row) => difference(row.difference),\n  bare: (row) => bareDifference(row.difference),\n};\n\nexport const title"
    - file: js/views/meters.js
      find: 'params.sort, SORTS)'
      replace: 'params.sort, filter.as ? [...SORTS, ...DIFFERENCE_SORTS] : SORTS)'
    - file: js/views/meters.js
      find: |
        { sortBy: "cost" }),
      replace: |
        { sortBy: "cost" }),
              ...(filter.as ? [DIFFERENCE] : []),
    - {file: js/views/meter.js, find: '{ headline }', replace: '{ figure, headline }'}
    - file: js/views/meter.js
      find: export function render
      replace: "function cheapest(pipeline, filter, own) {\n  const costAs = (id) => pipeline.total({ ...filter, band: \"\", as: id }).cost;\n  const offers = [own, ...pipeline.tariffs()].map(({ id, name }) => ({ name, cost: costAs(id) }));\n  return sortRows(offers, \"cost\")[0].name;\n}\n\nexport function render"
    - file: js/views/meter.js
      find: "    headline(context.pipeline, filter),\n"
      replace: "    headline(context.pipeline, filter),\n    figure(\"cheapest\", \"Cheapest tariff\", cheapest(context.pipeline, filter, tariff)),\n"
    - file: js/export.js
      find: '  el("a", { href, download: `${view}-${filter.from}-${filter.to}.csv` })'
      replace: "  const pricing = filter.as ? `-as-${filter.as}` : \"\";\n  el(\"a\", { href, download: `${view}-${filter.from}-${filter.to}${pricing}.csv` })"
