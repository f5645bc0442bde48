"""The surfaces stage: boxes that CSS can paint."""
