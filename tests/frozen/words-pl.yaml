decimal-mark: ","
date-with-day:
  9: "{day} września {year}"
  other: "{day}.{month}.{year}"
reviewed-on-by: "{date}, {reviewer}"
check-answer: "Sprawdź odpowiedź"
choose-answers:
  1: "Wybierz jedną odpowiedź."
  other: "Liczba odpowiedzi do wybrania: {count}."
about-one-of-exam: "[Pytania do egzaminu {exam}]: {total}."
question-number: "Pytanie {number} z {total}"
round-length:
  one: "{count} pytanie"
  few: "{count} pytania"
  many: "{count} pytań"
  other: "{count} pytania"
form-name: "Wersja {form}"
paper-questions:
  1: "{count} pytanie"
  other: "Liczba pytań: {count}"
paper-key-answer: "Odpowiedź: {letters}"
