"""The same jobs done with CYaRon: `write COUNT` or `compare COUNT PROGRAM`, in the current folder."""

import random
import sys

from cyaron import IO, Compare


def fill(case: IO, cols: int, rows: int) -> None:
    case.input_writeln(cols, rows)
    for _ in range(rows):
        case.input_writeln([random.randint(1, 13) for _ in range(cols)])


def main() -> None:
    for number in range(1, int(sys.argv[2]) + 1):
        if sys.argv[1] == "write":
            with IO(file_prefix="case", data_id=number, disable_output=True) as case:
                fill(case, 100, 100)
        else:
            with IO() as case:
                fill(case, random.randint(1, 10), random.randint(1, 10))
                Compare.program(sys.argv[3], input=case, std_program=sys.argv[3])


main()
