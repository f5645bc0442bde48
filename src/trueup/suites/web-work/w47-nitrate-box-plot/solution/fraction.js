/** An exact ratio of two integers, so that halves and limits are decided without rounding error. */
export class Fraction {
  constructor(top, bottom = 1) {
    const sign = bottom < 0 ? -1n : 1n;
    this.top = BigInt(top) * sign;
    this.bottom = BigInt(bottom) * sign;
  }

  static parse(decimal) {
    const [whole, places = ""] = decimal.split(".");
    return new Fraction(whole + places, 10n ** BigInt(places.length));
  }

  plus(other) {
    return new Fraction(
      this.top * other.bottom + other.top * this.bottom,
      this.bottom * other.bottom,
    );
  }

  minus(other) {
    return this.plus(new Fraction(-other.top, other.bottom));
  }

  times(other) {
    return new Fraction(this.top * other.top, this.bottom * other.bottom);
  }

  over(other) {
    return new Fraction(this.top * other.bottom, this.bottom * other.top);
  }

  compare(other) {
    return Math.sign(Number(this.minus(other).top));
  }

  toNumber() {
    return Number(this.top) / Number(this.bottom);
  }
}
