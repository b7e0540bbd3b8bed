#include <stdio.h>
int buf[2][80008], cnt[2];
int val[10000];
char got[80000];
const int sr[8] = {-1, 0, 1, 0, -1, 1, 1, -1};
const int sc[8] = {0, 1, 0, -1, 1, 1, -1, -1};

int main(void)
{
    int w, h, i, d, cur = 0, level = 0;
    scanf("%d %d", &w, &h);
    for (i = 0; i < w * h; ++i)
        scanf("%d", val + i);
    for (d = 0; d < 8; ++d)
        buf[0][cnt[0]++] = d;
    while (cnt[cur] > 0) {
        for (i = 0; i < cnt[cur]; ++i) {
            int p = buf[cur][i] / 8, from = buf[cur][i] % 8;
            if (p == w * h - 1) {
                printf("%d\n", level);
                return 0;
            }
            for (d = 0; d < 8; ++d) {
                int r = p / w + sr[d] * val[p], c = p % w + sc[d] * val[p];
                int id = (r * w + c) * 8 + d;
                if (d == from || r < 0 || r >= h || c < 0 || c >= w || got[id])
                    continue;
                got[id] = 1;
                buf[!cur][cnt[!cur]++] = id;
            }
        }
        cur = !cur;
        ++level;
    }
    printf("NEVER\n");
    return 0;
}
