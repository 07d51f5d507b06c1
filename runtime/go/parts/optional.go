// Optional is a value that may be unknown. In JSON, an unknown value is null.
type Optional[T comparable] struct {
	value T
	known bool
}

func known[T comparable](value T) Optional[T] { return Optional[T]{value, true} }

// Get gives the value, and whether it is known.
func (o Optional[T]) Get() (T, bool) { return o.value, o.known }

// Is says whether the value is known, and is this one.
func (o Optional[T]) Is(value T) bool { return o.known && o.value == value }

// Or gives the value, or the fallback if it is unknown.
func (o Optional[T]) Or(fallback T) T {
	if o.known {
		return o.value
	}
	return fallback
}

// String gives the value as text, or "unknown".
func (o Optional[T]) String() string {
	if o.known {
		return fmt.Sprint(o.value)
	}
	return "unknown"
}

// MarshalJSON implements json.Marshaler.
func (o Optional[T]) MarshalJSON() ([]byte, error) {
	if o.known {
		return json.Marshal(o.value)
	}
	return []byte("null"), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (o *Optional[T]) UnmarshalJSON(data []byte) error {
	*o = Optional[T]{known: string(data) != "null"}
	if !o.known {
		return nil
	}
	return json.Unmarshal(data, &o.value)
}
