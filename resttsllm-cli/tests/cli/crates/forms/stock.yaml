openapi: 3.1.0
info: {title: Stock, version: "1"}
paths:
  /stock:
    get:
      operationId: getStock
      security: [{key: []}]
      parameters:
        - {name: warehouseId, in: query, required: true, schema: {type: string}}
      responses:
        200: {description: The stock.}
        400: {description: No such warehouse.}
        401: {description: No valid key.}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
