/** What has been typed and not saved: for each form, the fields that were touched. */
export function createDrafts(storage) {
  const forms = storage.load() ?? {};
  return {
    get(form) {
      return { ...forms[form] };
    },
    set(form, fields) {
      forms[form] = { ...forms[form], ...fields };
      storage.save(forms);
    },
    clear(form) {
      delete forms[form];
      storage.save(forms);
    },
  };
}
