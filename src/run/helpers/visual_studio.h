/* Visual Studio's checked input functions, for compilers that lack them.
 * Built-ins stand in for <string.h>, whose `index` would clash with many a solution's. */
#include <stdarg.h>
#include <stdio.h>

#define fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) == NULL)
#define freopen_s(file, path, mode, stream) ((*(file) = freopen(path, mode, stream)) == NULL)
#define printf_s printf

/* scanf, one conversion at a time, skipping the buffer size that follows %c, %s and %[. */
static inline int scanf_s(const char *format, ...) {
    va_list arguments;
    int assigned = 0, result = 0;
    va_start(arguments, format);
    while (*format) {
        char piece[256] = {0};
        const char *percent = format + __builtin_strcspn(format, "%");
        const char *letter = *percent ? percent + 1 + __builtin_strspn(percent + 1, "*0123456789hlLjzt") : percent;
        const char *last = *letter == '[' && letter[1] ? letter + 2 + __builtin_strcspn(letter + 2, "]") : letter;
        size_t length = (size_t)(last - format) + (*last != 0);
        __builtin_memcpy(piece, format, length < sizeof piece ? length : sizeof piece - 1);
        format += length;
        if (!*letter || *letter == '%' || percent[1] == '*') {
            result = scanf(piece, NULL);
            continue;
        }
        result = scanf(piece, va_arg(arguments, void *));
        if (result != 1) break;
        assigned++;
        if (__builtin_strchr("cs[", *letter)) (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
    return assigned == 0 && result == EOF ? EOF : assigned;
}
