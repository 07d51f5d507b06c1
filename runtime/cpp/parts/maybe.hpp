// A value that may be unknown. It compares with a plain value but never turns into one:
// an unknown value equals no known one, and is neither less nor greater.
template <class T>
class Maybe {
 public:
  constexpr Maybe() : value_(), known_(false) {}
  constexpr Maybe(T known) : value_(known), known_(true) {}

  constexpr bool has_value() const { return known_; }
  constexpr T value_or(T fallback) const { return known_ ? value_ : fallback; }
  // Of an unknown value: an error at compile time, or else abort().
  constexpr T value() const { return known_ ? value_ : (abort(), value_); }

  friend constexpr bool operator==(Maybe a, Maybe b) { return a.known_ == b.known_ && a.value_ == b.value_; }
  friend constexpr bool operator!=(Maybe a, Maybe b) { return !(a == b); }
  friend constexpr bool operator<(Maybe a, Maybe b) { return a.known_ && b.known_ && a.value_ < b.value_; }
  friend constexpr bool operator<=(Maybe a, Maybe b) { return a.known_ && b.known_ && a.value_ <= b.value_; }
  friend constexpr bool operator>(Maybe a, Maybe b) { return b < a; }
  friend constexpr bool operator>=(Maybe a, Maybe b) { return b <= a; }

 private:
  T value_;
  bool known_;
};
