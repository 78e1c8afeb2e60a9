id: cc88c9d0fff04b31
domain: troubleshooting
difficulty: medium
tags: [nvidia-smi, monitoring, throttling]
origin: generated
exhibits:
  - text: |
      GPU  Utilization  Temperature  SM clock  Power draw  Power limit
        0        100 %         61 C  1410 MHz       372 W        400 W
        1        100 %         63 C  1410 MHz       368 W        400 W
        2        100 %         92 C   705 MHz       231 W        400 W
        3        100 %         60 C  1410 MHz       375 W        400 W
    syntax: text
    caption: GPU readings during the benchmark (made-up data)
stem: >-
  One GPU in a server takes much longer than the others to run an identical benchmark. The exhibit
  shows readings taken during the run. Which action addresses the most likely cause?
trap: >-
  Low power draw together with a low clock suggests a power cap, but the draw is far below the
  limit.
explanation: >-
  GPU 2 is fully busy, about 30 degrees hotter than its neighbors and running at half their clock
  speed, with power to spare. That pattern is thermal throttling. `nvidia-smi -q -d PERFORMANCE`
  confirms it by showing a thermal slowdown as active.
options:
  - text: Raise the power limit configured for GPU 2
    rationale: >-
      A power cap does lower clocks, but a capped device draws close to its limit, and this one has
      over 150 W to spare.
  - text: Restore the cooling and airflow around GPU 2
    correct: true
    rationale: >-
      It is the hottest device while drawing the least power, so heat is not being carried away and
      the clock is cut to protect it.
  - text: Add data loader workers to keep GPU 2 fed
    rationale: >-
      Slow input is a frequent cause of slow runs, but a starved device shows low utilization and
      runs cool.
  - text: Lock GPU 2 at its highest supported clock
    rationale: >-
      The low clock is the visible symptom, but thermal protection overrides a requested frequency.
