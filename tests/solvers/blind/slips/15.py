import collections
N, M = [int(t) for t in input().split()]
room = {}
for y in range(1, M + 1):
    for x, t in enumerate(input().split(), 1):
        room[x, y] = int(t)
compass = {'N': (0, -1), 'NE': (1, -1), 'E': (1, 0), 'SE': (1, 1),
           'S': (0, 1), 'SW': (-1, 1), 'W': (-1, 0), 'NW': (-1, -1)}
dist = {((1, 1), ''): 0}
line = collections.deque(dist)
while len(line) > 0:
    pos, came = line.pop()
    if pos == (N, M):
        print(dist[pos, came])
        break
    for name, (vx, vy) in compass.items():
        to = (pos[0] + vx * room[pos], pos[1] + vy * room[pos])
        if name != came and to in room and (to, name) not in dist:
            dist[to, name] = dist[pos, came] + 1
            line.append((to, name))
else:
    print('NEVER')
