openapi: 3.0.3
info: {title: Notes, version: 1.0.0}
security: [{token: []}]
paths:
  /notes:
    post:
      operationId: createNote
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}
      responses:
        201: {$ref: "#/components/responses/Note"}
        400: {description: The note is not valid.}
        401: {description: No valid token.}
    get:
      operationId: listNotes
      description: Lists the caller's notes.
      parameters:
        - {name: colour, in: query, description: Only notes of this colour., schema: {$ref: "#/components/schemas/Colour"}}
      responses:
        200:
          description: The notes.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Note"}}}}
        400: {description: The colour is not valid.}
        401: {description: No valid token.}
  /notes/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getNote
      responses: &found
        200: {$ref: "#/components/responses/Note"}
        400: {description: The request is not valid.}
        401: {description: No valid token.}
        404: {description: "There is no such note, or it is another user's."}
    put:
      operationId: updateNote
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}
      responses: *found
    delete:
      operationId: deleteNote
      responses:
        204: {description: It is gone.}
        400: {description: The id is not valid.}
        401: {description: No valid token.}
        404: {description: "There is no such note, or it is another user's."}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  responses:
    Note:
      description: The note.
      content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
  schemas:
    Colour: {type: string, enum: [red, blue]}
    Draft:
      type: object
      required: [title]
      properties:
        title: {type: string, minLength: 1, maxLength: 40}
        colour: {type: string, enum: [red, blue], default: red}
    Note:
      type: object
      required: [id, title, colour]
      properties:
        id: {type: integer}
        title: {type: string}
        colour: {$ref: "#/components/schemas/Colour"}
