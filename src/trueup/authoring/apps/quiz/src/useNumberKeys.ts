import { useEffect } from "react";

/** Calls back with 0 for the key 1, and so on up to `count` keys. */
export function useNumberKeys(count: number, onPress: (index: number) => void) {
  useEffect(() => {
    function listen(event: KeyboardEvent) {
      const number = Number(event.key);
      if (number >= 1 && number <= count) onPress(number - 1);
    }
    window.addEventListener("keydown", listen);
    return () => window.removeEventListener("keydown", listen);
  }, [count, onPress]);
}
