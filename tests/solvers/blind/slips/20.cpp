#include <iostream>
#include <list>
#include <array>
using namespace std;

int field[101][101];
bool visited[101][101][3][3];

int main()
{
    int width, height;
    cin >> width >> height;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            cin >> field[y][x];
    list<array<int, 5>> open;
    open.push_back({0, 0, 0, 0, 0});
    while (!open.empty())
    {
        auto s = open.front();
        open.pop_front();
        if (s[0] == height - 1 && s[1] == width - 1)
        {
            cout << s[4] << endl;
            break;
        }
        int len = field[s[0]][s[1]];
        for (int a = -1; a <= 1; ++a)
            for (int b = -1; b <= 1; ++b)
            {
                if ((a == 0 && b == 0) || (a == s[2] && b == s[3])) continue;
                int y = s[0] + a * len, x = s[1] + b * len;
                if (y < 0 || x < 0 || y >= height || x >= width) continue;
                if (visited[y][x][a + 1][b + 1]) continue;
                visited[y][x][a + 1][b + 1] = true;
                open.push_back({y, x, a, b, s[4] + 1});
            }
    }
    cout << "NEVER" << endl;
    return 0;
}
