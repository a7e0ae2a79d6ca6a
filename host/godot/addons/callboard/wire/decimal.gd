# Converts between doubles and decimal digits. Godot's own conversions keep six decimals.
#
# Invariant: a number from 1e-6 to 1e22 in size is written as the double that was read. Any other
# keeps 14 significant digits.
extends Reference

# The largest power of ten that a double holds exactly.
const EXACT_POWER_MAX := 22
const EXACT_INTEGER_MAX := 9007199254740991
# 2^27 + 1, which splits a double into two halves whose products are exact.
const SPLITTER := 134217729.0


# digits × 10^exponent
static func compose(digits: int, exponent: int) -> float:
	# `float()` would round to 32 bits.
	var high := digits * 1.0
	if digits == 0:
		return 0.0
	if abs(exponent) > EXACT_POWER_MAX:
		return _shift(high, exponent)
	var low := (digits - int(high)) * 1.0
	var power := pow(10.0, abs(exponent))
	if exponent >= 0:
		return high * power + (_product_error(high, power) + low * power)
	var quotient := high / power
	var remainder := (high - quotient * power) - _product_error(quotient, power) + low
	return quotient + remainder / power


static func to_text(number: float) -> String:
	if is_nan(number) or is_inf(number):
		return "null"
	var size := abs(number)
	if size <= EXACT_INTEGER_MAX and number == floor(number):
		return str(int(number))
	if size < 1e9 and round(number * 1e6) / 1e6 == number:
		return str(number)
	var magnitude := int(floor(log(size) / log(10.0)))
	var text := ""
	# From 15 digits to 17, and one more in case the logarithm was rounded up.
	for exponent in range(magnitude - 14, magnitude - 18, -1):
		if text.empty() or abs(exponent) <= EXACT_POWER_MAX:
			var digits := _digits(size, exponent)
			text = _place_point(str(digits), exponent)
			if compose(digits, exponent) == size:
				break
	return "-" + text if number < 0.0 else text


# size ÷ 10^exponent, rounded
static func _digits(size: float, exponent: int) -> int:
	if abs(exponent) > EXACT_POWER_MAX:
		return int(_shift(size, -exponent))
	var power := pow(10.0, abs(exponent))
	var high := size * power if exponent <= 0 else size / power
	var low := _product_error(size, power)
	if exponent > 0:
		low = ((size - high * power) - _product_error(high, power)) / power
	return int(high) + int(round(high - floor(high) + low))


static func _place_point(digits: String, exponent: int) -> String:
	var kept := digits.rstrip("0")
	var point := digits.length() + exponent
	if point > 0 and point < kept.length():
		return kept.insert(point, ".")
	if point <= 0 and point > -6:
		return "0." + "0".repeat(-point) + kept
	return "%se%d" % [kept, point - kept.length()]


# In two steps, since the whole power may be out of range when the result is not.
static func _shift(number: float, exponent: int) -> float:
	var half := exponent >> 1
	return number * pow(10.0, half) * pow(10.0, exponent - half)


# What rounding took from a × b (Dekker's product).
static func _product_error(a: float, b: float) -> float:
	var a_high := a * SPLITTER - (a * SPLITTER - a)
	var b_high := b * SPLITTER - (b * SPLITTER - b)
	var a_low := a - a_high
	var b_low := b - b_high
	return ((a_high * b_high - a * b) + a_high * b_low + a_low * b_high) + a_low * b_low
