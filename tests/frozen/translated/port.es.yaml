id: https-port-es
language: es
translation: {of: https-port, revision: 2777ac5e44843745}
stem: ¿Qué puerto usa HTTPS por defecto?
options:
  - text: 443
    correct: true
    rationale: Está registrado para HTTP sobre TLS.
  - text: 80
    rationale: Ese es el de HTTP sin cifrar.
