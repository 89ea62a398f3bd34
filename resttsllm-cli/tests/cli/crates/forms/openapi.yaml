openapi: 3.1.0
info: {title: Shelves, version: "1"}
paths:
  /ping:
    get:
      operationId: ping
      tags: [health]
      responses:
        200: {description: It is up.}
