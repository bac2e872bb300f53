#include <stdio.h>

void main() {
    char s, r, ts, tr;
    int stuck = 0;
    scanf(" %c %c", &ts, &tr);
    while (scanf(" %c %c", &s, &r) == 2) {
        if ((s == ts) != (r == tr)) { ts = s; tr = r; } else stuck++;
    }
    printf("%d\n", stuck);
}
