#include <stdio.h>

int main(void) {
    char s, r, ts, tr;
    int stuck = 0, *none = 0;
    scanf(" %c %c", &ts, &tr);
    while (scanf(" %c %c", &s, &r) == 2) {
        if ((s == ts) != (r == tr)) { ts = s; tr = r; } else ++*none;
    }
    printf("%d\n", stuck);
}
