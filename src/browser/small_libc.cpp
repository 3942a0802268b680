// nlohmann/json and embind call three functions that bring much of the C library into a module, for work
// that the site never needs. The linker takes these instead (`--wrap`).

#include <cstdarg>
#include <cstddef>

extern "C" {

/// `DocumentBuilder` ignores the value of a number with a fraction or an exponent.
double __wrap_strtod(const char* text, char** end) {
  if (end != nullptr) *end = const_cast<char*>(text) + __builtin_strlen(text);
  return 0;
}

/// Every format that nlohmann/json uses holds one conversion, to four hexadecimal digits: `\u%04x` to escape
/// a control character, and others in messages that are never shown.
int __wrap_snprintf(char* buffer, std::size_t size, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  std::size_t length = 0;
  const auto put = [&](char character) {
    if (length + 1 < size) buffer[length++] = character;
  };
  for (; *format != 0 && *format != '%'; ++format) put(*format);
  const unsigned value = va_arg(arguments, unsigned);
  for (int shift = 12; shift >= 0; shift -= 4) put("0123456789abcdef"[(value >> shift) & 15]);
  if (size > 0) buffer[length] = 0;
  va_end(arguments);
  return static_cast<int>(length);
}

/// embind names a type by its address, in the message for a binding that was never made.
int __wrap_siprintf(char* buffer, const char* /*format*/, ...) {
  *buffer = 0;
  return 0;
}
}
