"""Writes city1.in, city1.out and so on with CYaRon, from devilcity's grids."""

import json
import subprocess

from cyaron import IO

REQUESTS = ["--cols 10 --rows 8 --answer 5..30 --count 3", "--answer never", "--answer 2000 --count 2"]

number = 0
for request in REQUESTS:
    command = ["devilcity", "gen", "--json", "--seed", "2027", *request.split()]
    for line in subprocess.check_output(command, text=True).splitlines():
        case = json.loads(line)
        number += 1
        with IO(file_prefix="city", data_id=number) as test:
            test.input_write(case["input"])
            test.output_writeln(case["answer"])
