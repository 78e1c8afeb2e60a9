# An example. Delete it once you have questions of your own; qbank new starts one.
id: example-boiling-point
stem: Why does water boil below 100 °C on a high mountain?
options:
  - text: The air there is colder
    rationale: Cold air slows the heating, but does not move the boiling point.
  - text: The pressure is lower
    correct: true
    rationale: Water boils once its vapour pressure reaches that of the air around it.
  - text: The water there is purer
    rationale: Dissolved salts do raise the boiling point, but by a fraction of a degree.
