components:
  schemas:
    Credentials:
      properties:
        password: {format: password, maxLength: 128, minLength: 1, type: string}
        username: {maxLength: 32, minLength: 1, type: string}
      required: [username, password]
      type: object
    ErrorBody:
      description: The body of every error response.
      properties: {error: {description: "What went wrong, for a person to read.", type: string}}
      required: [error]
      type: object
    Health: {properties: {status: {example: ok, type: string}}, required: [status], type: object}
    NewUser:
      properties:
        password: {format: password, maxLength: 128, minLength: 8, type: string}
        username:
          description: Unique among all users.
          example: ada
          maxLength: 32
          minLength: 3
          pattern: "^[a-z][a-z0-9_]*$"
          type: string
      required: [username, password]
      type: object
    Priority: {enum: [low, medium, high], type: string}
    Session:
      properties:
        token: {description: "Send as `Authorization: Bearer <token>`. Valid until log-out.", type: string}
      required: [token]
      type: object
    Sort:
      default: created_at
      description: "The field to sort by; a leading `-` means descending. Titles compare by code point, and ties go\nto the older todo."
      enum: [created_at, "-created_at", title, "-title"]
      type: string
    Todo:
      properties:
        completed: {type: boolean}
        created_at: {format: date-time, type: string}
        due_date: {format: date, type: [string, "null"]}
        estimate_minutes: {format: int64, type: [integer, "null"]}
        id: {format: int64, type: integer}
        notes: {type: string}
        priority: {$ref: "#/components/schemas/Priority"}
        title: {type: string}
        updated_at: {format: date-time, type: string}
      required: [id, title, notes, completed, priority, due_date, estimate_minutes, created_at, updated_at]
      type: object
    TodoInput:
      description: Everything the owner can set on a todo.
      properties:
        completed: {default: false, type: boolean}
        due_date: {format: date, type: [string, "null"]}
        estimate_minutes:
          description: How long the work should take.
          format: int64
          maximum: 1440
          minimum: 1
          type: [integer, "null"]
        notes: {default: "", maxLength: 2000, type: string}
        priority: {$ref: "#/components/schemas/Priority", default: medium}
        title: {example: Buy milk, maxLength: 120, minLength: 1, type: string}
      required: [title]
      type: object
    TodoPage:
      properties:
        items: {items: {$ref: "#/components/schemas/Todo"}, type: array}
        limit: {format: int64, type: integer}
        offset: {format: int64, type: integer}
        total:
          description: "How many todos match the filters, whatever the limit and offset."
          format: int64
          type: integer
      required: [items, total, limit, offset]
      type: object
    TodoPatch:
      description: Changes to a todo. A field that is left out keeps its value.
      properties:
        completed: {type: boolean}
        due_date: {description: "`null` clears the due date.", format: date, type: [string, "null"]}
        estimate_minutes:
          description: "`null` clears the estimate."
          format: int64
          maximum: 1440
          minimum: 1
          type: [integer, "null"]
        notes: {maxLength: 2000, type: string}
        priority: {$ref: "#/components/schemas/Priority"}
        title: {maxLength: 120, minLength: 1, type: string}
      type: object
    User:
      properties:
        created_at: {format: date-time, type: string}
        id: {format: int64, type: integer}
        username: {type: string}
      required: [id, username, created_at]
      type: object
  securitySchemes:
    bearer: {description: "The token returned by `POST /sessions`.", scheme: bearer, type: http}
info:
  description: "Personal to-do lists. Sign up, log in, and send the token as `Authorization: Bearer <token>`. A todo is visible only to the user who created it. Lengths count Unicode characters. Unknown fields and query parameters are ignored."
  license: {identifier: MIT OR Apache-2.0, name: MIT OR Apache-2.0}
  title: Todo API
  version: "0.1.0"
openapi: "3.1.0"
paths:
  /health:
    get:
      description: Anyone may call this.
      operationId: check_health
      responses:
        "200":
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}
          description: The service is up.
      summary: Check that the service is up
      tags: [health]
  /sessions:
    post:
      description: "Anyone with an account may trade its username and password for a new bearer token. Earlier\ntokens stay valid."
      operationId: log_in
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}
        required: true
      responses:
        "201":
          content: {application/json: {schema: {$ref: "#/components/schemas/Session"}}}
          description: The new session.
        "400":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The request is malformed, for example its body is not JSON."
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The username or password is wrong.
        "413":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is larger than 2 MiB.
        "415":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The content type is not `application/json`."
        "422":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is JSON but does not match the schema.
      summary: Log in
      tags: [sessions]
  /sessions/current:
    delete:
      description: Any logged-in user may revoke the token they call with. Their other tokens stay valid.
      operationId: log_out
      responses:
        "204": {description: The token is revoked.}
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
      security: [{bearer: []}]
      summary: Log out
      tags: [sessions]
  /todos:
    get:
      description: "Returns the caller's own todos that match all of the given filters."
      operationId: list_todos
      parameters:
        - description: "Only completed, or only unfinished, todos."
          in: query
          name: completed
          required: false
          schema: {type: boolean}
        - description: Only todos of this priority.
          in: query
          name: priority
          required: false
          schema: {$ref: "#/components/schemas/Priority"}
        - description: "Only todos whose title or notes contain this text, ignoring ASCII case."
          in: query
          name: q
          required: false
          schema: {maxLength: 120, minLength: 1, type: string}
        - description: The order of the list.
          in: query
          name: sort
          required: false
          schema: {$ref: "#/components/schemas/Sort"}
        - description: The most todos to return.
          in: query
          name: limit
          required: false
          schema: {default: 20, format: int64, maximum: 100, minimum: 1, type: integer}
        - description: How many todos to skip.
          in: query
          name: offset
          required: false
          schema: {default: 0, format: int64, minimum: 0, type: integer}
      responses:
        "200":
          content: {application/json: {schema: {$ref: "#/components/schemas/TodoPage"}}}
          description: One page of todos.
        "400":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: A query parameter is invalid.
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
      security: [{bearer: []}]
      summary: List todos
      tags: [todos]
    post:
      description: "Any logged-in user may create a todo, and becomes its owner."
      operationId: create_todo
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/TodoInput"}}}
        required: true
      responses:
        "201":
          content: {application/json: {schema: {$ref: "#/components/schemas/Todo"}}}
          description: The new todo.
          headers: {Location: {description: The path of the new todo., schema: {type: string}}}
        "400":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The request is malformed, for example its body is not JSON."
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
        "413":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is larger than 2 MiB.
        "415":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The content type is not `application/json`."
        "422":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is JSON but does not match the schema.
      security: [{bearer: []}]
      summary: Create a todo
      tags: [todos]
  "/todos/{id}":
    delete:
      description: "Only the owner may delete a todo; other users get 404."
      operationId: delete_todo
      parameters:
        - description: The id of the todo.
          in: path
          name: id
          required: true
          schema: {format: int64, type: integer}
      responses:
        "204": {description: The todo is deleted.}
        "400":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The id is not a 64-bit integer.
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
        "404":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The caller has no todo with this id.
      security: [{bearer: []}]
      summary: Delete a todo
      tags: [todos]
    get:
      description: "Only the owner may read a todo; other users get 404."
      operationId: get_todo
      parameters:
        - description: The id of the todo.
          in: path
          name: id
          required: true
          schema: {format: int64, type: integer}
      responses:
        "200":
          content: {application/json: {schema: {$ref: "#/components/schemas/Todo"}}}
          description: The todo.
        "400":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The id is not a 64-bit integer.
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
        "404":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The caller has no todo with this id.
      security: [{bearer: []}]
      summary: Read a todo
      tags: [todos]
    patch:
      description: "Only the owner may update a todo; other users get 404."
      operationId: update_todo
      parameters:
        - description: The id of the todo.
          in: path
          name: id
          required: true
          schema: {format: int64, type: integer}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/TodoPatch"}}}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: "#/components/schemas/Todo"}}}
          description: The todo as it now is.
        "400":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The request is malformed, for example its body is not JSON."
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
        "404":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The caller has no todo with this id.
        "413":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is larger than 2 MiB.
        "415":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The content type is not `application/json`."
        "422":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is JSON but does not match the schema.
      security: [{bearer: []}]
      summary: Update part of a todo
      tags: [todos]
    put:
      description: "A field that is left out returns to its default, or to null if it has none. Only the owner may\nreplace a todo; other users get 404."
      operationId: replace_todo
      parameters:
        - description: The id of the todo.
          in: path
          name: id
          required: true
          schema: {format: int64, type: integer}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/TodoInput"}}}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: "#/components/schemas/Todo"}}}
          description: The todo as it now is.
        "400":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The request is malformed, for example its body is not JSON."
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
        "404":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The caller has no todo with this id.
        "413":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is larger than 2 MiB.
        "415":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The content type is not `application/json`."
        "422":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is JSON but does not match the schema.
      security: [{bearer: []}]
      summary: Replace a todo
      tags: [todos]
  /users:
    post:
      description: Anyone may create an account. Log in afterwards to get a token.
      operationId: sign_up
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/NewUser"}}}
        required: true
      responses:
        "201":
          content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
          description: The new account.
        "400":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The request is malformed, for example its body is not JSON."
        "409":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The username is taken.
        "413":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is larger than 2 MiB.
        "415":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The content type is not `application/json`."
        "422":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: The body is JSON but does not match the schema.
      summary: Sign up
      tags: [users]
  /users/me:
    delete:
      description: Any logged-in user may delete their own account. Their todos and tokens go with it.
      operationId: delete_current_user
      responses:
        "204": {description: The account is deleted.}
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
      security: [{bearer: []}]
      summary: Delete the current user
      tags: [users]
    get:
      description: Any logged-in user may read their own account.
      operationId: get_current_user
      responses:
        "200":
          content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
          description: "The caller's account."
        "401":
          content: {application/json: {schema: {$ref: "#/components/schemas/ErrorBody"}}}
          description: "The bearer token is missing, unknown or revoked."
      security: [{bearer: []}]
      summary: Read the current user
      tags: [users]
