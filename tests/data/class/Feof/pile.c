#include <stdio.h>

int main(void) {
    char s, r, ts, tr;
    int stuck = 0;
    scanf(" %c %c", &ts, &tr);
    while (!feof(stdin)) {
        scanf(" %c %c", &s, &r);
        if ((s == ts) != (r == tr)) { ts = s; tr = r; } else stuck++;
    }
    printf("%d\n", stuck);
}
