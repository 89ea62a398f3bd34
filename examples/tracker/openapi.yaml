openapi: 3.0.3
info:
  title: Tracker API
  version: 0.1.0
  description: |
    An issue tracker. Projects hold issues, and issues hold comments and attachments.

    Sign up, log in, and send the token as `Authorization: Bearer <token>`. Signing up makes a
    member. Admins are set up by the operator; they also manage labels and list users.

    A project and everything in it is private to its owner. Everyone else, admins included, gets 404.

    Lengths count Unicode characters. Unknown and read-only fields in a request are ignored.
  license:
    name: MIT OR Apache-2.0
servers:
  - url: http://127.0.0.1:8080
security:
  - bearerAuth: []
tags:
  - name: users
  - name: sessions
  - name: labels
  - name: projects
  - name: issues
  - name: comments
  - name: attachments

paths:
  /users:
    post:
      operationId: signUp
      tags: [users]
      summary: Sign up
      description: Anyone may create an account. It has the member role.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/User' }
      responses:
        '201':
          description: The new account.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/User' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '409':
          description: An account with this email exists.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Error' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedMediaType' }
        '422': { $ref: '#/components/responses/Invalid' }
    get:
      operationId: listUsers
      tags: [users]
      summary: List users
      description: Admins only. Returns all accounts, newest first.
      parameters:
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PerPage'
      responses:
        '200':
          description: One page of users.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/UserPage' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }

  /users/me:
    get:
      operationId: getCurrentUser
      tags: [users]
      summary: Read the current user
      description: Any logged-in user may read their own account.
      responses:
        '200':
          description: The caller's account.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/User' }
        '401': { $ref: '#/components/responses/Unauthorized' }
    delete:
      operationId: deleteCurrentUser
      tags: [users]
      summary: Delete the current user
      description: >-
        Any logged-in user may delete their own account. Their projects and tokens go with it.
      responses:
        '204':
          description: The account is deleted.
        '401': { $ref: '#/components/responses/Unauthorized' }

  /sessions:
    post:
      operationId: logIn
      tags: [sessions]
      summary: Log in
      description: >-
        Anyone with an account may trade its email and password for a new bearer token. Earlier
        tokens stay valid.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Credentials' }
      responses:
        '201':
          description: The new session.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Session' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401':
          description: The email or password is wrong.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Error' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedMediaType' }
        '422': { $ref: '#/components/responses/Invalid' }

  /sessions/current:
    delete:
      operationId: logOut
      tags: [sessions]
      summary: Log out
      description: Any logged-in user may revoke the token they call with.
      responses:
        '204':
          description: The token is revoked.
        '401': { $ref: '#/components/responses/Unauthorized' }

  /labels:
    get:
      operationId: listLabels
      tags: [labels]
      summary: List labels
      description: Any logged-in user may list the labels, which all projects share.
      responses:
        '200':
          description: All labels, oldest first.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: '#/components/schemas/Label' }
        '401': { $ref: '#/components/responses/Unauthorized' }
    post:
      operationId: createLabel
      tags: [labels]
      summary: Create a label
      description: Admins only.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Label' }
      responses:
        '201':
          description: The new label.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Label' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '409':
          description: A label with this name exists.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Error' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedMediaType' }
        '422': { $ref: '#/components/responses/Invalid' }

  /labels/{label_id}:
    parameters:
      - $ref: '#/components/parameters/LabelId'
    delete:
      operationId: deleteLabel
      tags: [labels]
      summary: Delete a label
      description: Admins only. A label cannot be deleted while any issue carries it.
      responses:
        '204':
          description: The label is deleted.
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409':
          description: The label is in use.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Error' }

  /projects:
    get:
      operationId: listProjects
      tags: [projects]
      summary: List projects
      description: Any logged-in user may list their own projects.
      responses:
        '200':
          description: The caller's projects, oldest first.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: '#/components/schemas/Project' }
        '401': { $ref: '#/components/responses/Unauthorized' }
    post:
      operationId: createProject
      tags: [projects]
      summary: Create a project
      description: Any logged-in user may create a project, and becomes its owner.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Project' }
      responses:
        '201':
          description: The new project.
          headers:
            Location: { $ref: '#/components/headers/Location' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Project' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '409':
          description: The caller already has a project with this key.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Error' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedMediaType' }
        '422': { $ref: '#/components/responses/Invalid' }

  /projects/{project_id}:
    parameters:
      - $ref: '#/components/parameters/ProjectId'
    get:
      operationId: getProject
      tags: [projects]
      summary: Read a project
      description: Only the project's owner may call this.
      responses:
        '200':
          description: The project.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Project' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
    delete:
      operationId: deleteProject
      tags: [projects]
      summary: Delete a project
      description: Only the project's owner may call this. Its issues go with it.
      responses:
        '204':
          description: The project is deleted.
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }

  /projects/{project_id}/issues:
    parameters:
      - $ref: '#/components/parameters/ProjectId'
    get:
      operationId: listIssues
      tags: [issues]
      summary: List a project's issues
      description: >-
        Only the project's owner may call this. An issue must match all of the given filters.
      parameters:
        - name: status
          in: query
          description: Only issues in this status.
          schema: { $ref: '#/components/schemas/Status' }
        - name: priority
          in: query
          description: Only issues of this priority.
          schema: { type: integer, minimum: 1, maximum: 5 }
        - name: label_id
          in: query
          description: Only issues that carry this label.
          schema: { type: integer, format: int64 }
        - name: sort
          in: query
          description: The field to sort by. Titles compare by code point. Ties go to the older issue.
          schema: { type: string, enum: [created_at, priority, title], default: created_at }
        - name: order
          in: query
          description: The direction of the sort.
          schema: { type: string, enum: [asc, desc], default: asc }
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PerPage'
      responses:
        '200':
          description: One page of issues.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/IssuePage' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
    post:
      operationId: createIssue
      tags: [issues]
      summary: Open an issue
      description: >-
        Only the project's owner may call this. A new issue has the status `open`. Its due date
        cannot precede its start date.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Issue' }
      responses:
        '201':
          description: The new issue.
          headers:
            Location: { $ref: '#/components/headers/Location' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Issue' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedMediaType' }
        '422': { $ref: '#/components/responses/Invalid' }

  /projects/{project_id}/issues/{issue_id}:
    parameters:
      - $ref: '#/components/parameters/ProjectId'
      - $ref: '#/components/parameters/IssueId'
    get:
      operationId: getIssue
      tags: [issues]
      summary: Read an issue
      description: Only the project's owner may call this.
      responses:
        '200':
          description: The issue.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Issue' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
    patch:
      operationId: updateIssue
      tags: [issues]
      summary: Update part of an issue
      description: >-
        Only the project's owner may call this. After the update, the due date cannot precede the
        start date. A closed issue cannot go straight to `in_progress`: it must be reopened
        first. Every other change of status is allowed.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/IssuePatch' }
      responses:
        '200':
          description: The issue as it now is.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Issue' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409':
          description: The change of status is not allowed.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Error' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedMediaType' }
        '422': { $ref: '#/components/responses/Invalid' }
    delete:
      operationId: deleteIssue
      tags: [issues]
      summary: Delete an issue
      description: >-
        Only the project's owner may call this. The issue's comments and attachments go with it.
      responses:
        '204':
          description: The issue is deleted.
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }

  /projects/{project_id}/issues/{issue_id}/comments:
    parameters:
      - $ref: '#/components/parameters/ProjectId'
      - $ref: '#/components/parameters/IssueId'
    get:
      operationId: listComments
      tags: [comments]
      summary: List an issue's comments
      description: Only the project's owner may call this. Comments come oldest first.
      parameters:
        - name: cursor
          in: query
          description: The `next_cursor` of the previous page. Leave it out for the first page.
          schema: { type: string, pattern: '^[0-9a-fA-F]{16}$' }
        - name: limit
          in: query
          description: The most comments to return.
          schema: { type: integer, minimum: 1, maximum: 100, default: 20 }
      responses:
        '200':
          description: One page of comments.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/CommentPage' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
    post:
      operationId: createComment
      tags: [comments]
      summary: Comment on an issue
      description: Only the project's owner may call this. A closed issue takes no comments.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Comment' }
      responses:
        '201':
          description: The new comment.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Comment' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409':
          description: The issue is closed.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Error' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/UnsupportedMediaType' }
        '422': { $ref: '#/components/responses/Invalid' }

  /projects/{project_id}/issues/{issue_id}/comments/{comment_id}:
    parameters:
      - $ref: '#/components/parameters/ProjectId'
      - $ref: '#/components/parameters/IssueId'
      - $ref: '#/components/parameters/CommentId'
    delete:
      operationId: deleteComment
      tags: [comments]
      summary: Delete a comment
      description: Only the project's owner may call this.
      responses:
        '204':
          description: The comment is deleted.
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }

  /projects/{project_id}/issues/{issue_id}/attachments:
    parameters:
      - $ref: '#/components/parameters/ProjectId'
      - $ref: '#/components/parameters/IssueId'
    get:
      operationId: listAttachments
      tags: [attachments]
      summary: List an issue's attachments
      description: Only the project's owner may call this.
      responses:
        '200':
          description: The attachments, oldest first.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: '#/components/schemas/Attachment' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
    post:
      operationId: uploadAttachment
      tags: [attachments]
      summary: Attach a file to an issue
      description: Only the project's owner may call this.
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file:
                  type: string
                  format: binary
                  maxLength: 1048576
                  description: Any content, up to 1 MiB.
                caption: { type: string, maxLength: 200, default: '' }
      responses:
        '201':
          description: The new attachment.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Attachment' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '413':
          description: A part of the form is larger than 1 MiB.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Error' }
        '415': { $ref: '#/components/responses/UnsupportedMediaType' }
        '422': { $ref: '#/components/responses/Invalid' }

  /projects/{project_id}/issues/{issue_id}/attachments/{attachment_id}:
    parameters:
      - $ref: '#/components/parameters/ProjectId'
      - $ref: '#/components/parameters/IssueId'
      - $ref: '#/components/parameters/AttachmentId'
    get:
      operationId: downloadAttachment
      tags: [attachments]
      summary: Download an attachment
      description: Only the project's owner may call this.
      responses:
        '200':
          description: The bytes that were uploaded.
          headers:
            Content-Disposition:
              description: Carries the file's name.
              required: true
              schema: { type: string }
          content:
            application/octet-stream:
              schema: { type: string, format: binary }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
    delete:
      operationId: deleteAttachment
      tags: [attachments]
      summary: Delete an attachment
      description: Only the project's owner may call this.
      responses:
        '204':
          description: The attachment is deleted.
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }

components:
  securitySchemes:
    bearerAuth:
      type: http
      scheme: bearer
      description: The token returned by `POST /sessions`.

  parameters:
    LabelId:
      name: label_id
      in: path
      required: true
      schema: { type: integer, format: int64 }
    ProjectId:
      name: project_id
      in: path
      required: true
      schema: { type: integer, format: int64 }
    IssueId:
      name: issue_id
      in: path
      required: true
      schema: { type: integer, format: int64 }
    CommentId:
      name: comment_id
      in: path
      required: true
      schema: { type: integer, format: int64 }
    AttachmentId:
      name: attachment_id
      in: path
      required: true
      schema: { type: integer, format: int64 }
    Page:
      name: page
      in: query
      description: The page to return. A page past the end is empty.
      schema: { type: integer, format: int64, minimum: 1, default: 1 }
    PerPage:
      name: per_page
      in: query
      description: The size of a page.
      schema: { type: integer, minimum: 1, maximum: 100, default: 20 }

  headers:
    Location:
      description: The path of the new resource.
      required: true
      schema: { type: string }

  responses:
    BadRequest:
      description: A path or query parameter is invalid, or the body cannot be parsed.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Error' }
    Unauthorized:
      description: The bearer token is missing, unknown or revoked.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Error' }
    Forbidden:
      description: The caller is not an admin.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Error' }
    NotFound:
      description: Something named in the path does not exist, or belongs to another user.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Error' }
    TooLarge:
      description: The body is larger than 256 KiB.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Error' }
    UnsupportedMediaType:
      description: The content type is not the one this operation takes.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Error' }
    Invalid:
      description: The body can be parsed, but breaks the schema or a rule of the operation.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Error' }

  schemas:
    Error:
      type: object
      required: [code, message]
      properties:
        code:
          type: string
          enum:
            - bad_request
            - unauthorized
            - forbidden
            - not_found
            - conflict
            - too_large
            - unsupported_media_type
            - invalid
            - internal
        message:
          type: string
          description: What went wrong, for a person to read.

    User:
      type: object
      required: [id, email, name, password, role, created_at]
      properties:
        id: { type: integer, format: int64, readOnly: true }
        email:
          type: string
          format: email
          maxLength: 254
          description: >-
            Unique among all users, ignoring case. Quoted local parts and IP literals are refused.
          example: ada@example.com
        name: { type: string, minLength: 1, maxLength: 80, example: Ada Lovelace }
        password: { type: string, format: password, minLength: 10, maxLength: 128, writeOnly: true }
        role: { type: string, enum: [member, admin], readOnly: true }
        created_at: { type: string, format: date-time, readOnly: true }

    UserPage:
      type: object
      required: [items, total, page, per_page]
      properties:
        items:
          type: array
          items: { $ref: '#/components/schemas/User' }
        total:
          type: integer
          format: int64
          description: How many users there are on all pages together.
        page: { type: integer, format: int64 }
        per_page: { type: integer }

    Credentials:
      type: object
      required: [email, password]
      properties:
        email: { type: string, format: email, maxLength: 254 }
        password: { type: string, format: password, minLength: 1, maxLength: 128, writeOnly: true }

    Session:
      type: object
      required: [token, user]
      properties:
        token:
          type: string
          description: A bearer token, valid until log-out.
        user: { $ref: '#/components/schemas/User' }

    Label:
      type: object
      required: [id, name]
      properties:
        id: { type: integer, format: int64, readOnly: true }
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Unique among all labels.
          example: bug
        color: { type: string, pattern: '^#[0-9a-fA-F]{6}$', default: '#808080' }

    Project:
      type: object
      required: [id, owner_id, key, name, created_at]
      properties:
        id: { type: integer, format: int64, readOnly: true }
        owner_id: { type: integer, format: int64, readOnly: true }
        key:
          type: string
          minLength: 2
          maxLength: 10
          pattern: '^[A-Z][A-Z0-9]*$'
          description: A short code, unique among the owner's projects.
          example: WEB
        name: { type: string, minLength: 1, maxLength: 100, example: Website }
        description: { type: string, maxLength: 1000, default: '' }
        created_at: { type: string, format: date-time, readOnly: true }

    Status:
      type: string
      enum: [open, in_progress, closed]

    Issue:
      type: object
      required: [id, project_id, title, status, created_at, updated_at]
      properties:
        id: { type: integer, format: int64, readOnly: true }
        project_id: { type: integer, format: int64, readOnly: true }
        title: { type: string, minLength: 1, maxLength: 200, example: The logo is blurry }
        description: { type: string, maxLength: 5000, default: '' }
        status:
          readOnly: true
          allOf:
            - $ref: '#/components/schemas/Status'
        priority:
          type: integer
          minimum: 1
          maximum: 5
          default: 3
          description: 1 is the most urgent.
        label_id:
          type: integer
          format: int64
          nullable: true
          description: The id of an existing label.
        start_date: { type: string, format: date, nullable: true }
        due_date: { type: string, format: date, nullable: true }
        created_at: { type: string, format: date-time, readOnly: true }
        updated_at: { type: string, format: date-time, readOnly: true }

    IssuePatch:
      type: object
      description: A field that is left out keeps its value. `null` clears a nullable field.
      properties:
        title: { type: string, minLength: 1, maxLength: 200 }
        description: { type: string, maxLength: 5000 }
        status: { $ref: '#/components/schemas/Status' }
        priority: { type: integer, minimum: 1, maximum: 5 }
        label_id:
          type: integer
          format: int64
          nullable: true
          description: The id of an existing label.
        start_date: { type: string, format: date, nullable: true }
        due_date: { type: string, format: date, nullable: true }

    IssuePage:
      type: object
      required: [items, total, page, per_page]
      properties:
        items:
          type: array
          items: { $ref: '#/components/schemas/Issue' }
        total:
          type: integer
          format: int64
          description: How many matching issues there are on all pages together.
        page: { type: integer, format: int64 }
        per_page: { type: integer }

    Comment:
      type: object
      required: [id, issue_id, text, created_at]
      properties:
        id: { type: integer, format: int64, readOnly: true }
        issue_id: { type: integer, format: int64, readOnly: true }
        text: { type: string, minLength: 1, maxLength: 2000 }
        created_at: { type: string, format: date-time, readOnly: true }

    CommentPage:
      type: object
      required: [items, next_cursor]
      properties:
        items:
          type: array
          items: { $ref: '#/components/schemas/Comment' }
        next_cursor:
          type: string
          nullable: true
          description: Pass as `cursor` to get the next page. `null` on the last page.

    Attachment:
      type: object
      required: [id, issue_id, filename, caption, size, created_at]
      properties:
        id: { type: integer, format: int64 }
        issue_id: { type: integer, format: int64 }
        filename:
          type: string
          minLength: 1
          maxLength: 255
          description: The uploaded file's name, cut to fit, or `attachment` if it had none.
        caption: { type: string, maxLength: 200 }
        size:
          type: integer
          minimum: 0
          description: The length of the file in bytes.
        created_at: { type: string, format: date-time }
