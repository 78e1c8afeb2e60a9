id: https-port
domain: wan
stem: Which port does HTTPS use by default?
options:
  - text: 443
    correct: true
    rationale: It is registered for HTTP over TLS.
  - text: 80
    rationale: That is plain HTTP.
