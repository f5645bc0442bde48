"""The pictures stage: photos, logos and icons."""
