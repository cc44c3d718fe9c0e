openapi: "3.0.3"
info:
  title: Owlet
  version: "0.1.0"
  description: Every path is also served without /api.
security:
- bearer: []
paths:
  /api/execute/browser_create_context:
    post:
      operationId: browser_create_context
      tags:
      - context
      description: >-
        Opens an isolated browser session with its own cookies and storage. Pass the
        returned `context_id` to the other tools.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                proxy_type:
                  type: string
                  enum:
                  - http
                  - https
                  - socks4
                  - socks5
                  - socks5h
                  - gae
                  - owl_tunnel
                  description: >-
                    http by default. socks5h never looks a name up here. gae and owl_tunnel are
                    unsupported.
                  nullable: true
                proxy_host:
                  type: string
                  nullable: true
                proxy_port:
                  type: integer
                  format: int32
                  maximum: 65535
                  minimum: 1
                  nullable: true
                proxy_username:
                  type: string
                  nullable: true
                proxy_password:
                  type: string
                  nullable: true
                use_tor:
                  type: boolean
                  description: >-
                    Go through the Tor proxy that the server's settings name, on a circuit of its
                    own.
                  nullable: true
                is_tor:
                  type: boolean
                  description: The proxy is Tor. Without a host, the same as `use_tor`.
                  nullable: true
                proxy_id:
                  type: string
                  description: Unsupported.
                  nullable: true
                llm_enabled:
                  type: boolean
                  description: false means that no model is used.
                  nullable: true
                llm_endpoint:
                  type: string
                  description: >-
                    An OpenAI-compatible server, with or without /v1. By default, the server's own
                    setting.
                  nullable: true
                llm_model:
                  type: string
                  description: For that endpoint. By default, the first that it lists.
                  nullable: true
                llm_api_key:
                  type: string
                  description: For that endpoint.
                  nullable: true
                llm_use_builtin:
                  type: boolean
                  description: false rules out the server's built-in model.
                  nullable: true
                render_mode:
                  type: string
                  enum:
                  - pixel
                  - agent
                  - both
                  description: Text views and screenshots work in every mode.
                  nullable: true
                profile_path:
                  type: string
                  description: >-
                    The name of a saved profile, a Playwright storage state or a cookies.txt. If
                    there is none, a new profile of that name is made.
                  nullable: true
                screen_size:
                  type: string
                  description: The viewport, as WIDTHxHEIGHT. 1280x720 by default.
                  nullable: true
                device_scale_factor:
                  type: number
                  format: double
                  maximum: 4
                  minimum: 0.25
                  nullable: true
                timezone:
                  type: string
                  description: An IANA name, such as Europe/Oslo.
                  nullable: true
                locale:
                  type: string
                  description: A language tag, such as de-DE.
                  nullable: true
                user_agent:
                  type: string
                  nullable: true
                color_scheme:
                  type: string
                  enum:
                  - light
                  - dark
                  - no-preference
                  nullable: true
                latitude:
                  type: number
                  format: double
                  maximum: 90
                  minimum: -90
                  nullable: true
                longitude:
                  type: number
                  format: double
                  maximum: 180
                  minimum: -180
                  nullable: true
                resource_blocking:
                  type: boolean
                  description: Block adverts and trackers, if the server has filter lists. true by default.
                  nullable: true
                allowed_domains:
                  type: array
                  items:
                    type: string
                  description: Reach only these hosts and their subdomains, such as ["example.com"].
                  nullable: true
                ignore_https_errors:
                  type: boolean
                  description: Accept any certificate, for a self-signed test site.
                  nullable: true
                step_mode:
                  type: boolean
                  description: >-
                    Freeze the pages between calls. Each action then returns a screenshot and its
                    events.
                  nullable: true
                record:
                  type: boolean
                  description: Keep each action in the history, with pictures. By default, only in step mode.
                  nullable: true
                proxy_ca_cert_path:
                  type: string
                  description: A PEM file with the authority of an https proxy's own certificate.
                  nullable: true
                proxy_timezone_override:
                  type: string
                  description: The same as `timezone`.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - context_id
                      properties:
                        context_id:
                          type: string
                        profile:
                          type: object
                          description: What a profile brought.
                          required:
                          - path
                          - created
                          - cookies
                          - expired_cookies
                          - refused_cookies
                          - origins
                          properties:
                            path:
                              type: string
                            created:
                              type: boolean
                              description: There was no such profile, so an empty one was made.
                            cookies:
                              type: integer
                              minimum: 0
                            expired_cookies:
                              type: integer
                              minimum: 0
                            refused_cookies:
                              type: array
                              items:
                                type: string
                              description: The names of those that the browser would not take.
                            origins:
                              type: integer
                              minimum: 0
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_close_context:
    post:
      operationId: browser_close_context
      tags:
      - context
      description: Closes a context and discards all that it held. Its running calls end at once.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_close_all_contexts:
    post:
      operationId: browser_close_all_contexts
      tags:
      - context
      description: Closes all your contexts. The operator's call closes every tenant's too.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        closed:
                          type: integer
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - closed
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_list_contexts:
    post:
      operationId: browser_list_contexts
      tags:
      - context
      description: Lists your open contexts, oldest first.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - context_id
                        - url
                        - created_ms
                        - step_mode
                        - record
                        - taken_over
                        properties:
                          context_id:
                            type: string
                          url:
                            type: string
                          created_ms:
                            type: integer
                            format: int64
                            minimum: 0
                          step_mode:
                            type: boolean
                          record:
                            type: boolean
                          taken_over:
                            type: boolean
                            description: A person has control in the viewer, and calls wait.
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_context_info:
    post:
      operationId: browser_get_context_info
      tags:
      - context
      description: >-
        A context's settings and tabs. Like any call, it keeps the context from closing
        as idle.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      description: A setting that is null has the browser's own value.
                      required:
                      - context_id
                      - created_ms
                      - browser
                      - url
                      - tabs
                      - viewport
                      - step_mode
                      - record
                      - taken_over
                      - zoom_percent
                      - device_scale_factor
                      - ignore_https_errors
                      - resource_blocking
                      - uses_proxy
                      properties:
                        context_id:
                          type: string
                        created_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        idle_timeout_secs:
                          type: integer
                          format: int64
                          minimum: 0
                          nullable: true
                        browser:
                          type: string
                        url:
                          type: string
                        tabs:
                          type: array
                          items:
                            type: object
                            required:
                            - tab_id
                            - url
                            - title
                            - active
                            properties:
                              tab_id:
                                type: string
                              url:
                                type: string
                              title:
                                type: string
                              active:
                                type: boolean
                        viewport: {}
                        step_mode:
                          type: boolean
                        record:
                          type: boolean
                        taken_over:
                          type: boolean
                          description: A person has control in the viewer, and calls wait.
                        zoom_percent:
                          type: integer
                          format: int32
                          minimum: 0
                        device_scale_factor:
                          type: number
                          format: double
                        timezone:
                          type: string
                          nullable: true
                        locale:
                          type: string
                          nullable: true
                        user_agent:
                          type: string
                          nullable: true
                        color_scheme:
                          type: string
                          nullable: true
                        latitude:
                          type: number
                          format: double
                          nullable: true
                        longitude:
                          type: number
                          format: double
                          nullable: true
                        ignore_https_errors:
                          type: boolean
                        resource_blocking:
                          type: boolean
                        uses_proxy:
                          type: boolean
                        profile:
                          type: string
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_viewport:
    post:
      operationId: browser_set_viewport
      tags:
      - context
      description: Resizes the screen of every tab in the context.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                width:
                  type: integer
                  format: int32
                  maximum: 8192
                  minimum: 50
                height:
                  type: integer
                  format: int32
                  maximum: 8192
                  minimum: 50
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - width
              - height
            example:
              context_id: ""
              width: 50
              height: 50
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_reset_viewport:
    post:
      operationId: browser_reset_viewport
      tags:
      - context
      description: Goes back to the screen size that the context was made with.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_zoom_in:
    post:
      operationId: browser_zoom_in
      tags:
      - context
      description: Zooms in by 10 points, up to 300%. The zoom lasts across pages.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        zoom_percent:
                          type: integer
                          format: int32
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - zoom_percent
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_zoom_out:
    post:
      operationId: browser_zoom_out
      tags:
      - context
      description: Zooms out by 10 points, down to 10%, so that a view holds more of the page.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        zoom_percent:
                          type: integer
                          format: int32
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - zoom_percent
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_zoom_reset:
    post:
      operationId: browser_zoom_reset
      tags:
      - context
      description: Sets the zoom to 100%.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        zoom_percent:
                          type: integer
                          format: int32
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - zoom_percent
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_timezone:
    post:
      operationId: browser_set_timezone
      tags:
      - context
      description: Changes the time zone that pages see.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                timezone:
                  type: string
                  description: An IANA name, such as Europe/Oslo.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - timezone
            example:
              context_id: ""
              timezone: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_location:
    post:
      operationId: browser_set_location
      tags:
      - context
      description: Sets the position that pages get when they ask for one, and lets them ask.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                latitude:
                  type: number
                  format: double
                  maximum: 90
                  minimum: -90
                longitude:
                  type: number
                  format: double
                  maximum: 180
                  minimum: -180
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - latitude
              - longitude
            example:
              context_id: ""
              latitude: -90
              longitude: -180
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_datetime:
    post:
      operationId: browser_get_datetime
      tags:
      - context
      description: The date and time on the server.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - datetime
                      - date
                      - time
                      - day_of_week
                      - timezone
                      - unix_timestamp
                      properties:
                        datetime:
                          type: string
                        date:
                          type: string
                        time:
                          type: string
                        day_of_week:
                          type: string
                        timezone:
                          type: string
                        unix_timestamp:
                          type: integer
                          format: int64
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_navigate:
    post:
      operationId: browser_navigate
      tags:
      - navigation
      description: >-
        Opens a URL in the active tab. Call browser_observe next, or pass
        `observe:true`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url:
                  type: string
                  description: An http, https or data URL, or about:blank.
                  nullable: true
                action:
                  type: string
                  enum:
                  - back
                  - forward
                  - reload
                  description: Instead of a URL.
                  nullable: true
                tab_id:
                  type: string
                  description: By default, the active tab.
                  nullable: true
                wait_until:
                  type: string
                  enum:
                  - commit
                  - domcontentloaded
                  - load
                  - networkidle
                  - fullscroll
                  description: "By default: until the page has rendered, without failing if it is slow."
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        url:
                          type: string
                        http_status:
                          type: integer
                          format: int32
                          minimum: 0
                          nullable: true
                        status_text:
                          type: string
                          nullable: true
                        settled:
                          type: boolean
                          description: False if the page had not loaded when the wait ended.
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          description: The URL turned out to be a file; the page is as it was.
                          nullable: true
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        webmcp_tools:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                                default: ""
                              description:
                                type: string
                                default: ""
                              inputSchema: {}
                              annotations: {}
                          description: What the page offers to browser_webmcp_call_tool.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - url
                      - settled
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_reload:
    post:
      operationId: browser_reload
      tags:
      - navigation
      description: Loads the current page again.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                ignore_cache:
                  type: boolean
                  nullable: true
                wait_until:
                  type: string
                  enum:
                  - commit
                  - domcontentloaded
                  - load
                  - networkidle
                  - fullscroll
                  description: "By default: until the page has rendered, without failing if it is slow."
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        url:
                          type: string
                        http_status:
                          type: integer
                          format: int32
                          minimum: 0
                          nullable: true
                        status_text:
                          type: string
                          nullable: true
                        settled:
                          type: boolean
                          description: False if the page had not loaded when the wait ended.
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          description: The URL turned out to be a file; the page is as it was.
                          nullable: true
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        webmcp_tools:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                                default: ""
                              description:
                                type: string
                                default: ""
                              inputSchema: {}
                              annotations: {}
                          description: What the page offers to browser_webmcp_call_tool.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - url
                      - settled
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_go_back:
    post:
      operationId: browser_go_back
      tags:
      - navigation
      description: Goes one step back in the tab's history.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                wait_until:
                  type: string
                  enum:
                  - commit
                  - domcontentloaded
                  - load
                  - networkidle
                  - fullscroll
                  description: "By default: until the page has rendered, without failing if it is slow."
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        url:
                          type: string
                        http_status:
                          type: integer
                          format: int32
                          minimum: 0
                          nullable: true
                        status_text:
                          type: string
                          nullable: true
                        settled:
                          type: boolean
                          description: False if the page had not loaded when the wait ended.
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          description: The URL turned out to be a file; the page is as it was.
                          nullable: true
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        webmcp_tools:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                                default: ""
                              description:
                                type: string
                                default: ""
                              inputSchema: {}
                              annotations: {}
                          description: What the page offers to browser_webmcp_call_tool.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - url
                      - settled
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_go_forward:
    post:
      operationId: browser_go_forward
      tags:
      - navigation
      description: Goes one step forward in the tab's history.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                wait_until:
                  type: string
                  enum:
                  - commit
                  - domcontentloaded
                  - load
                  - networkidle
                  - fullscroll
                  description: "By default: until the page has rendered, without failing if it is slow."
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        url:
                          type: string
                        http_status:
                          type: integer
                          format: int32
                          minimum: 0
                          nullable: true
                        status_text:
                          type: string
                          nullable: true
                        settled:
                          type: boolean
                          description: False if the page had not loaded when the wait ended.
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          description: The URL turned out to be a file; the page is as it was.
                          nullable: true
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        webmcp_tools:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                                default: ""
                              description:
                                type: string
                                default: ""
                              inputSchema: {}
                              annotations: {}
                          description: What the page offers to browser_webmcp_call_tool.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - url
                      - settled
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_can_go_back:
    post:
      operationId: browser_can_go_back
      tags:
      - navigation
      description: Whether there is a page to go back to.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_can_go_forward:
    post:
      operationId: browser_can_go_forward
      tags:
      - navigation
      description: Whether there is a page to go forward to.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_content:
    post:
      operationId: browser_set_content
      tags:
      - navigation
      description: Replaces the document with this HTML. The URL stays.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                html:
                  type: string
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - html
            example:
              context_id: ""
              html: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_page_info:
    post:
      operationId: browser_get_page_info
      tags:
      - navigation
      description: The active tab's URL and title, and whether it can go back or forward.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - url
                      - title
                      - canGoBack
                      - canGoForward
                      properties:
                        url:
                          type: string
                        title:
                          type: string
                        canGoBack:
                          type: boolean
                        canGoForward:
                          type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_observe:
    post:
      operationId: browser_observe
      tags:
      - observe
      description: >-
        Shows the page as compact text, once it has rendered. Controls have handles
        such as b12, which the other tools take as `selector`. What is off screen is folded
        into regions such as R3, which browser_expand opens.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                detail:
                  type: string
                  enum:
                  - min
                  - normal
                  - full
                  - outline
                  description: "normal (default): the screen. min: its controls and headings. outline: the whole page's headings. full: the whole page."
                  nullable: true
                region:
                  type: string
                  description: "Only this part: main, nav, header, footer, sidebar, article, form, search, dialog, or a handle."
                  nullable: true
                find:
                  type: string
                  description: Only the parts of the whole page that hold these words.
                  nullable: true
                max_tokens:
                  type: integer
                  description: Fold the view until it fits; 0 means no limit.
                  minimum: 0
                  nullable: true
                delta:
                  type: boolean
                  description: Return only what changed since the last view.
                  nullable: true
                full_refresh:
                  type: boolean
                  description: Return the whole view even with `delta`.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - render
                      - handles
                      - metadata
                      - token_estimate
                      properties:
                        render:
                          type: string
                          description: The page as OwlMark.
                        handles:
                          type: array
                          items:
                            type: object
                          description: Each handle in `render`, with its role and name.
                        metadata:
                          type: object
                          required:
                          - status
                          - dropped_surfaces
                          - url
                          - title
                          - document
                          properties:
                            status:
                              type: string
                              description: "`ready`, `pending` or `incomplete`."
                            reason:
                              type: string
                              nullable: true
                            retry_after_ms:
                              type: integer
                              format: int64
                              minimum: 0
                              nullable: true
                            dropped_surfaces:
                              type: array
                              items:
                                type: string
                              description: What is on the page but not in the text.
                            url:
                              type: string
                            title:
                              type: string
                            document:
                              type: integer
                              format: int64
                              description: It changes when the tab goes to another document.
                              minimum: 0
                        token_estimate:
                          type: integer
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_expand:
    post:
      operationId: browser_expand
      tags:
      - observe
      description: >-
        Shows what a region (R), template (T), long text (M) or any element holds,
        without scrolling to it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as R3, or any other selector.
                detail:
                  type: string
                  enum:
                  - min
                  - normal
                  - full
                  - outline
                  description: normal (default) folds again past 2,000 tokens; full does not.
                  nullable: true
                max_tokens:
                  type: integer
                  description: Fold the view until it fits.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - render
                      - handles
                      - metadata
                      - token_estimate
                      properties:
                        render:
                          type: string
                          description: The page as OwlMark.
                        handles:
                          type: array
                          items:
                            type: object
                          description: Each handle in `render`, with its role and name.
                        metadata:
                          type: object
                          required:
                          - status
                          - dropped_surfaces
                          - url
                          - title
                          - document
                          properties:
                            status:
                              type: string
                              description: "`ready`, `pending` or `incomplete`."
                            reason:
                              type: string
                              nullable: true
                            retry_after_ms:
                              type: integer
                              format: int64
                              minimum: 0
                              nullable: true
                            dropped_surfaces:
                              type: array
                              items:
                                type: string
                              description: What is on the page but not in the text.
                            url:
                              type: string
                            title:
                              type: string
                            document:
                              type: integer
                              format: int64
                              description: It changes when the tab goes to another document.
                              minimum: 0
                        token_estimate:
                          type: integer
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_read_node:
    post:
      operationId: browser_read_node
      tags:
      - observe
      description: >-
        The whole text of a handle, uncut. For an element, also its name, value,
        options and attributes.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as M3, or any other selector.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - text
                      properties:
                        text:
                          type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_page_map:
    post:
      operationId: browser_get_page_map
      tags:
      - observe
      description: >-
        Every control of the page as a Markdown table. A row's number works as a
        selector.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                intent:
                  type: string
                  description: What you mean to do; controls that match come first.
                  nullable: true
                max_elements:
                  type: integer
                  description: 0, the default, means all.
                  minimum: 0
                  nullable: true
                region:
                  type: string
                  description: As in browser_observe.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_click:
    post:
      operationId: browser_click
      tags:
      - input
      description: >-
        Clicks an element, scrolling to it first, and waits for what the click sets
        off. `effect` says what happened. Fails if the element is hidden, disabled or
        covered.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                hold_ms:
                  type: integer
                  format: int64
                  description: Keep the button down for this long.
                  minimum: 0
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_double_click:
    post:
      operationId: browser_double_click
      tags:
      - input
      description: Double-clicks an element.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_right_click:
    post:
      operationId: browser_right_click
      tags:
      - input
      description: Right-clicks an element, which opens the page's own context menu if it has one.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_hover:
    post:
      operationId: browser_hover
      tags:
      - input
      description: >-
        Moves the pointer onto an element and leaves it there, to open a menu or
        tooltip.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                duration:
                  type: integer
                  format: int64
                  description: Milliseconds to stay before returning.
                  minimum: 0
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_type:
    post:
      operationId: browser_type
      tags:
      - input
      description: >-
        Types at the end of a field, keeping what it holds; browser_clear_input empties
        it. Dates and times take their ISO form. Fails if the field does not take the
        text.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle such as x27, or any other selector. By default, the focused element.
                  nullable: true
                text:
                  type: string
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - text
            example:
              context_id: ""
              text: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_clear_input:
    post:
      operationId: browser_clear_input
      tags:
      - input
      description: Empties a field.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as x27, or any other selector.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_press_key:
    post:
      operationId: browser_press_key
      tags:
      - input
      description: Presses a key in the focused element.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                key:
                  type: string
                  description: >-
                    One character, a name such as Enter, Tab, Escape or ArrowDown, or a chord such
                    as Ctrl+A.
                modifiers:
                  type: array
                  items:
                    type: string
                  description: "Keys to hold: Control, Shift, Alt or Meta."
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - key
            example:
              context_id: ""
              key: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_keyboard_combo:
    post:
      operationId: browser_keyboard_combo
      tags:
      - input
      description: Presses a key while holding modifiers.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                combo:
                  type: string
                  description: Such as Ctrl+A or Shift+Tab.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - combo
            example:
              context_id: ""
              combo: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_focus:
    post:
      operationId: browser_focus
      tags:
      - input
      description: Gives an element the keyboard, without clicking it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_blur:
    post:
      operationId: browser_blur
      tags:
      - input
      description: Takes the keyboard from an element, which makes many forms check it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_select_all:
    post:
      operationId: browser_select_all
      tags:
      - input
      description: Selects all the text of a field or any other element.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_pick:
    post:
      operationId: browser_pick
      tags:
      - input
      description: >-
        Chooses an option of a select, a scripted dropdown or a radio group, opening
        and searching it as needed. A multiple select keeps what it has. If there is no
        such option, the error lists those there are.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as s4, or any other selector.
                value:
                  type: string
                  description: The option's whole text, or its value.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
              - value
            example:
              context_id: ""
              selector: ""
              value: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_fill_form:
    post:
      operationId: browser_fill_form
      tags:
      - input
      description: >-
        Sets several fields in one call, replacing what they held, and reports on each.
        It submits only if every field was set.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                fields:
                  type: array
                  items:
                    type: object
                    required:
                    - selector
                    - value
                    properties:
                      selector:
                        type: string
                      value:
                        description: >-
                          Text, an option, an ISO date, a list for a multiple select, or a boolean for a
                          checkbox or radio button.
                submit:
                  description: true submits the last field's form; a selector is clicked.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - fields
            example:
              context_id: ""
              fields: []
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        fields:
                          type: array
                          items:
                            type: object
                            required:
                            - selector
                            - success
                            properties:
                              selector:
                                type: string
                              success:
                                type: boolean
                              error:
                                type: string
                                nullable: true
                        submitted:
                          type: boolean
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - fields
                      - submitted
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_submit_form:
    post:
      operationId: browser_submit_form
      tags:
      - input
      description: >-
        Submits a form as Enter would. Fails, naming the fields, if the page's
        validation stops it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: The form or one of its fields. By default, the focused element.
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_upload_file:
    post:
      operationId: browser_upload_file
      tags:
      - input
      description: Gives files to a file input, or to a control that opens a file chooser.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                file_paths:
                  type: array
                  items:
                    type: string
                  description: Files on the server, in your own folder or one of OWL_FILE_ROOTS.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
              - file_paths
            example:
              context_id: ""
              selector: ""
              file_paths: []
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_dispatch_event:
    post:
      operationId: browser_dispatch_event
      tags:
      - input
      description: Fires a synthetic DOM event at an element, whether or not a person could.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                event_type:
                  type: string
                  description: Such as change or mouseenter.
                bubbles:
                  type: boolean
                  description: true by default.
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
              - event_type
            example:
              context_id: ""
              selector: ""
              event_type: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_drag_drop:
    post:
      operationId: browser_drag_drop
      tags:
      - input
      description: >-
        Drags from one element or point to another. It works for native and scripted
        dragging alike.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                source_selector:
                  type: string
                  description: What to drag; or give start_x and start_y, in viewport pixels.
                  nullable: true
                target_selector:
                  type: string
                  description: Where to drop it; or give end_x and end_y.
                  nullable: true
                start_x:
                  type: number
                  format: double
                  nullable: true
                start_y:
                  type: number
                  format: double
                  nullable: true
                end_x:
                  type: number
                  format: double
                  nullable: true
                end_y:
                  type: number
                  format: double
                  nullable: true
                mid_points:
                  type: array
                  items:
                    type: array
                    items:
                      type: number
                      format: double
                  description: "[x, y] points to pass through."
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_html5_drag_drop:
    post:
      operationId: browser_html5_drag_drop
      tags:
      - input
      description: Drags one element onto another; the same as browser_drag_drop with selectors.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                source_selector:
                  type: string
                target_selector:
                  type: string
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - source_selector
              - target_selector
            example:
              context_id: ""
              source_selector: ""
              target_selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_mouse_move:
    post:
      operationId: browser_mouse_move
      tags:
      - input
      description: Moves the pointer in a line between two points of the viewport.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                start_x:
                  type: number
                  format: double
                start_y:
                  type: number
                  format: double
                end_x:
                  type: number
                  format: double
                end_y:
                  type: number
                  format: double
                steps:
                  type: integer
                  format: int32
                  description: Moves in each stretch; 0 or absent means 5.
                  maximum: 500
                  minimum: 0
                  nullable: true
                stop_points:
                  type: array
                  items:
                    type: array
                    items:
                      type: number
                      format: double
                  description: "[x, y] points to pause at on the way."
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - start_x
              - start_y
              - end_x
              - end_y
            example:
              context_id: ""
              start_x: 0
              start_y: 0
              end_x: 0
              end_y: 0
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_scroll_by:
    post:
      operationId: browser_scroll_by
      tags:
      - input
      description: >-
        Scrolls the page, or its main pane if the page itself does not scroll, and
        waits for content that this loads.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                "y":
                  type: number
                  format: double
                  description: Pixels down; negative is up.
                  nullable: true
                x:
                  type: number
                  format: double
                  description: Pixels right.
                  nullable: true
                selector:
                  type: string
                  description: Scroll this pane, or the one that holds this element.
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        scrolled_x:
                          type: integer
                          format: int64
                          description: Pixels really moved.
                        scrolled_y:
                          type: integer
                          format: int64
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - scrolled_x
                      - scrolled_y
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_scroll_to_top:
    post:
      operationId: browser_scroll_to_top
      tags:
      - input
      description: Scrolls to the top of the page, or of a pane.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: The pane, or an element in it.
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        scrolled_x:
                          type: integer
                          format: int64
                          description: Pixels really moved.
                        scrolled_y:
                          type: integer
                          format: int64
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - scrolled_x
                      - scrolled_y
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_scroll_to_bottom:
    post:
      operationId: browser_scroll_to_bottom
      tags:
      - input
      description: Scrolls to the bottom of the page, or of a pane.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: The pane, or an element in it.
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        scrolled_x:
                          type: integer
                          format: int64
                          description: Pixels really moved.
                        scrolled_y:
                          type: integer
                          format: int64
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - scrolled_x
                      - scrolled_y
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_scroll_to_element:
    post:
      operationId: browser_scroll_to_element
      tags:
      - input
      description: Brings an element, or the start of a region, on screen.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_clipboard_read:
    post:
      operationId: browser_clipboard_read
      tags:
      - input
      description: The text that was last copied in this context, by the page or by you.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_clipboard_write:
    post:
      operationId: browser_clipboard_write
      tags:
      - input
      description: Puts text on this context's clipboard.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                text:
                  type: string
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - text
            example:
              context_id: ""
              text: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_clipboard_clear:
    post:
      operationId: browser_clipboard_clear
      tags:
      - input
      description: Empties this context's clipboard.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_clipboard_paste:
    post:
      operationId: browser_clipboard_paste
      tags:
      - input
      description: Pastes the clipboard into the focused element.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_is_visible:
    post:
      operationId: browser_is_visible
      tags:
      - element
      description: >-
        Whether an element is drawn, on screen or not. False if there is no such
        element.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_is_enabled:
    post:
      operationId: browser_is_enabled
      tags:
      - element
      description: Whether an element is not disabled. False if there is no such element.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_is_checked:
    post:
      operationId: browser_is_checked
      tags:
      - element
      description: >-
        Whether a checkbox, radio button or switch is on. False if there is no such
        element.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_is_editable:
    post:
      operationId: browser_is_editable
      tags:
      - element
      description: "Whether an element takes typing: `error_code` is editable or not_editable."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        editable:
                          type: boolean
                        error_code:
                          type: string
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - editable
                      - error_code
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_count_elements:
    post:
      operationId: browser_count_elements
      tags:
      - element
      description: How many elements a selector matches.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: integer
                      minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_attribute:
    post:
      operationId: browser_get_attribute
      tags:
      - element
      description: An attribute's value; empty if it or the element is missing.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                attribute:
                  type: string
                  description: "`value` gives a field's live value."
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
              - attribute
            example:
              context_id: ""
              selector: ""
              attribute: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_bounding_box:
    post:
      operationId: browser_get_bounding_box
      tags:
      - element
      description: Where an element is, in viewport pixels.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      description: In viewport pixels.
                      required:
                      - x
                      - "y"
                      - width
                      - height
                      properties:
                        x:
                          type: number
                          format: double
                        "y":
                          type: number
                          format: double
                        width:
                          type: number
                          format: double
                        height:
                          type: number
                          format: double
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_element_at_position:
    post:
      operationId: browser_get_element_at_position
      tags:
      - element
      description: The element that is drawn at a point of the viewport.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                x:
                  type: number
                  format: double
                "y":
                  type: number
                  format: double
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - x
              - "y"
            example:
              context_id: ""
              x: 0
              "y": 0
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        handle:
                          type: string
                        css:
                          type: string
                          description: CSS within its own frame or shadow root.
                        tag:
                          type: string
                        role:
                          type: string
                        name:
                          type: string
                        value:
                          type: string
                          nullable: true
                        description:
                          type: string
                        options:
                          type: array
                          items:
                            type: string
                        attributes:
                          type: object
                          additionalProperties:
                            type: string
                        bounds:
                          type: object
                          description: In viewport pixels.
                          required:
                          - x
                          - "y"
                          - width
                          - height
                          properties:
                            x:
                              type: number
                              format: double
                            "y":
                              type: number
                              format: double
                            width:
                              type: number
                              format: double
                            height:
                              type: number
                              format: double
                        visible:
                          type: boolean
                        enabled:
                          type: boolean
                        checked:
                          type: boolean
                        editable:
                          type: boolean
                        selector:
                          type: string
                          description: Its handle.
                        text:
                          type: string
                        type:
                          type: string
                        confidence:
                          type: number
                          format: double
                          nullable: true
                      required:
                      - css
                      - tag
                      - role
                      - name
                      - description
                      - attributes
                      - bounds
                      - visible
                      - enabled
                      - checked
                      - editable
                      - selector
                      - text
                      - type
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_interactive_elements:
    post:
      operationId: browser_get_interactive_elements
      tags:
      - element
      description: >-
        Every control of the page and its frames, with its place. browser_observe is
        far shorter.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        properties:
                          handle:
                            type: string
                          css:
                            type: string
                            description: CSS within its own frame or shadow root.
                          tag:
                            type: string
                          role:
                            type: string
                          name:
                            type: string
                          value:
                            type: string
                            nullable: true
                          description:
                            type: string
                          options:
                            type: array
                            items:
                              type: string
                          attributes:
                            type: object
                            additionalProperties:
                              type: string
                          bounds:
                            type: object
                            description: In viewport pixels.
                            required:
                            - x
                            - "y"
                            - width
                            - height
                            properties:
                              x:
                                type: number
                                format: double
                              "y":
                                type: number
                                format: double
                              width:
                                type: number
                                format: double
                              height:
                                type: number
                                format: double
                          visible:
                            type: boolean
                          enabled:
                            type: boolean
                          checked:
                            type: boolean
                          editable:
                            type: boolean
                          selector:
                            type: string
                            description: Its handle.
                          text:
                            type: string
                          type:
                            type: string
                          confidence:
                            type: number
                            format: double
                            nullable: true
                        required:
                        - css
                        - tag
                        - role
                        - name
                        - description
                        - attributes
                        - bounds
                        - visible
                        - enabled
                        - checked
                        - editable
                        - selector
                        - text
                        - type
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_find_element:
    post:
      operationId: browser_find_element
      tags:
      - element
      description: The elements that fit a description, best first.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                description:
                  type: string
                  description: Such as "email input" or "Save button".
                max_results:
                  type: integer
                  description: 5 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - description
            example:
              context_id: ""
              description: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        properties:
                          handle:
                            type: string
                          css:
                            type: string
                            description: CSS within its own frame or shadow root.
                          tag:
                            type: string
                          role:
                            type: string
                          name:
                            type: string
                          value:
                            type: string
                            nullable: true
                          description:
                            type: string
                          options:
                            type: array
                            items:
                              type: string
                          attributes:
                            type: object
                            additionalProperties:
                              type: string
                          bounds:
                            type: object
                            description: In viewport pixels.
                            required:
                            - x
                            - "y"
                            - width
                            - height
                            properties:
                              x:
                                type: number
                                format: double
                              "y":
                                type: number
                                format: double
                              width:
                                type: number
                                format: double
                              height:
                                type: number
                                format: double
                          visible:
                            type: boolean
                          enabled:
                            type: boolean
                          checked:
                            type: boolean
                          editable:
                            type: boolean
                          selector:
                            type: string
                            description: Its handle.
                          text:
                            type: string
                          type:
                            type: string
                          confidence:
                            type: number
                            format: double
                            nullable: true
                        required:
                        - css
                        - tag
                        - role
                        - name
                        - description
                        - attributes
                        - bounds
                        - visible
                        - enabled
                        - checked
                        - editable
                        - selector
                        - text
                        - type
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_highlight:
    post:
      operationId: browser_highlight
      tags:
      - element
      description: Outlines an element for screenshots, until the page changes document.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: A handle from browser_observe, such as b12, or any other selector.
                border_color:
                  type: string
                  description: A CSS colour.
                  nullable: true
                background_color:
                  type: string
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_show_grid_overlay:
    post:
      operationId: browser_show_grid_overlay
      tags:
      - element
      description: Draws a grid with coordinates for screenshots. Zero lines both ways removes it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                horizontal_lines:
                  type: integer
                  format: int32
                  description: 25 by default.
                  maximum: 200
                  minimum: 0
                  nullable: true
                vertical_lines:
                  type: integer
                  format: int32
                  description: 25 by default.
                  maximum: 200
                  minimum: 0
                  nullable: true
                line_color:
                  type: string
                  description: A CSS colour.
                  nullable: true
                text_color:
                  type: string
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_extract_text:
    post:
      operationId: browser_extract_text
      tags:
      - content
      description: The visible text of the page or of an element. Several matches give an array.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: By default, the whole page.
                  nullable: true
                regex:
                  type: string
                  description: Keep only what this matches, one match a line. Lookaround works.
                  nullable: true
                regex_group:
                  type: integer
                  description: The capture group to keep; 0, the whole match, by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_html:
    post:
      operationId: browser_get_html
      tags:
      - content
      description: >-
        The HTML of the page as it is now, or of what is inside an element. Several
        matches give an array. It does not enter shadow roots or frames.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  description: By default, the whole document.
                  nullable: true
                clean_level:
                  type: string
                  enum:
                  - none
                  - minimal
                  - basic
                  - aggressive
                  description: "minimal and none: all of it. basic (default): without scripts, styles and comments. aggressive: only content and its main attributes."
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_markdown:
    post:
      operationId: browser_get_markdown
      tags:
      - content
      description: >-
        The whole page as Markdown, through shadow roots and frames. Best for reading
        an article; it has no handles.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                include_links:
                  type: boolean
                  description: true by default.
                  nullable: true
                include_images:
                  type: boolean
                  description: true by default.
                  nullable: true
                main_content:
                  type: boolean
                  description: Only the article, without menus and side bars.
                  nullable: true
                max_length:
                  type: integer
                  format: int64
                  description: The most characters; by default, or below 1, there is no limit.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_evaluate:
    post:
      operationId: browser_evaluate
      tags:
      - content
      description: "Runs JavaScript in the page and returns its value, awaiting a promise. A thrown error comes back as {\"error\": \"...\"}."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                expression:
                  type: string
                  description: An expression, statements, a body with `return`, or a function.
                  nullable: true
                script:
                  type: string
                  description: The same as `expression`.
                  nullable: true
                args:
                  type: array
                  items: {}
                  description: Arguments for a function or a body.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_screenshot:
    post:
      operationId: browser_screenshot
      tags:
      - content
      description: >-
        A picture of the page, in base64. To read a page or find its controls,
        browser_observe is far cheaper. In step mode it is a turn with no action, in which the
        page gets on with its work.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                format:
                  type: string
                  enum:
                  - png
                  - jpeg
                  - webp
                  description: png by default, and jpeg in step mode.
                  nullable: true
                markup:
                  type: array
                  items:
                    type: string
                    enum:
                    - clickable
                    - typeable
                    - scrollable
                    - selected
                    - grid
                    - handles
                  description: "Overlays: outlines of what is clickable (green), typeable (orange), scrollable (purple) or selected (blue); a grid of coordinates; each control's handle."
                  nullable: true
                disable_markup:
                  type: array
                  items:
                    type: string
                    enum:
                    - clickable
                    - typeable
                    - scrollable
                    - selected
                    - grid
                    - handles
                  description: Overlays to leave out. Given alone, it turns on the others.
                  nullable: true
                mode:
                  type: string
                  enum:
                  - viewport
                  - element
                  - fullpage
                  description: viewport by default, or element if a selector is given.
                  nullable: true
                selector:
                  type: string
                  nullable: true
                tab_id:
                  type: string
                  description: By default, the active tab.
                  nullable: true
                quality:
                  type: integer
                  format: int32
                  description: For jpeg and webp; 80 by default.
                  maximum: 100
                  minimum: 1
                  nullable: true
                scale:
                  type: integer
                  format: int32
                  description: Size in percent; 100 by default.
                  maximum: 400
                  minimum: 1
                  nullable: true
                device_scale_factor:
                  type: number
                  format: double
                  description: Picture pixels for each CSS pixel, if `scale` is not given.
                  maximum: 4
                  minimum: 0.1
                  nullable: true
                max_size:
                  type: integer
                  format: int32
                  description: Scale the picture down until neither side has more pixels.
                  maximum: 32000
                  minimum: 16
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      oneOf:
                      - type: string
                      - type: object
                        properties:
                          effect:
                            type: string
                            description: The greatest first.
                            enum:
                            - navigated
                            - dom-changed
                            - scrolled
                            - no-effect
                          settled:
                            type: boolean
                            description: False if the page was still working when the wait ended.
                          url:
                            type: string
                            description: The active tab's URL afterwards.
                          messages:
                            type: array
                            items:
                              type: string
                            description: What live regions announced, and why a form was not sent.
                          dialog:
                            type: object
                            required:
                            - id
                            - type
                            - message
                            - default_value
                            properties:
                              id:
                                type: string
                              type:
                                type: string
                                enum:
                                - alert
                                - confirm
                                - prompt
                                - beforeunload
                              message:
                                type: string
                              default_value:
                                type: string
                              accepted:
                                type: boolean
                                description: How it was answered; absent while it is open.
                                nullable: true
                            nullable: true
                          new_tab:
                            type: object
                            required:
                            - tab_id
                            - url
                            - title
                            - active
                            properties:
                              tab_id:
                                type: string
                              url:
                                type: string
                              title:
                                type: string
                              active:
                                type: boolean
                            nullable: true
                          download:
                            type: object
                            required:
                            - id
                            - url
                            - filename
                            - path
                            - status
                            - bytes_received
                            - total_bytes
                            properties:
                              id:
                                type: string
                              url:
                                type: string
                              filename:
                                type: string
                              path:
                                type: string
                                description: Where the server keeps it, once it is complete.
                              file:
                                type: string
                                description: Its name for `GET /files/<name>`.
                                nullable: true
                              status:
                                type: string
                                enum:
                                - in_progress
                                - completed
                                - failed
                                - cancelled
                              bytes_received:
                                type: integer
                                format: int64
                                minimum: 0
                              total_bytes:
                                type: integer
                                format: int64
                                minimum: 0
                              error:
                                type: string
                                nullable: true
                            nullable: true
                          notes:
                            type: array
                            items:
                              type: string
                            description: Owlet's own remarks, with what to do about them.
                          form_invalid:
                            type: boolean
                            description: The page's validation kept a form from being sent.
                          success:
                            type: boolean
                          status:
                            type: string
                          message:
                            type: string
                        required:
                        - effect
                        - settled
                        - url
                        - success
                        - status
                        - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_pdf:
    post:
      operationId: browser_pdf
      tags:
      - content
      description: Prints the page to a PDF among your files. Fetch it with `GET /files/<file>`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                path:
                  type: string
                  description: Its name. By default, a new one in `pdfs`.
                  nullable: true
                format:
                  type: string
                  enum:
                  - A3
                  - A4
                  - A5
                  - Letter
                  - Legal
                  - Tabloid
                  description: By default, the size that the page's CSS asks for, or else A4.
                  nullable: true
                landscape:
                  type: boolean
                  nullable: true
                print_background:
                  type: boolean
                  description: true by default.
                  nullable: true
                scale:
                  type: number
                  format: double
                  maximum: 2
                  minimum: 0.1
                  nullable: true
                page_ranges:
                  type: string
                  description: Such as 1-3,5.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      description: A file that has been written.
                      required:
                      - path
                      - size
                      properties:
                        path:
                          type: string
                          description: Where it is on the server.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`, unless it lies in OWL_FILE_ROOTS.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          description: In bytes.
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_extract_json:
    post:
      operationId: browser_extract_json
      tags:
      - content
      description: "The page as JSON: by a template if it is a known site, and otherwise its repeated items, tables, JSON-LD and meta tags."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                template:
                  type: string
                  description: One of browser_list_templates. By default, the one that fits the URL.
                  nullable: true
                selector:
                  type: string
                  description: Look only inside this element.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_detect_site:
    post:
      operationId: browser_detect_site
      tags:
      - content
      description: The name of the template that fits the page's URL, or generic.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_list_templates:
    post:
      operationId: browser_list_templates
      tags:
      - content
      description: The templates that browser_extract_json knows, with the fields that each gives.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - name
                        - version
                        - description
                        - urls
                        - fields
                        properties:
                          name:
                            type: string
                          version:
                            type: string
                          description:
                            type: string
                          urls:
                            type: string
                            description: A regular expression for the pages that it fits.
                          fields: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_console_log:
    post:
      operationId: browser_get_console_log
      tags:
      - content
      description: >-
        The console messages, uncaught errors and failed requests of the context's
        pages, oldest first.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                level:
                  type: string
                  enum:
                  - verbose
                  - debug
                  - info
                  - warn
                  - error
                  description: Only this level. console.log is info.
                  nullable: true
                filter:
                  type: string
                  description: Only messages that hold this text, in any case.
                  nullable: true
                limit:
                  type: integer
                  description: Only this many of the newest.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - level
                        - message
                        - source
                        - timestamp
                        properties:
                          level:
                            type: string
                            enum:
                            - verbose
                            - debug
                            - info
                            - warn
                            - error
                          message:
                            type: string
                          source:
                            type: string
                            description: The script or resource, if known.
                          line:
                            type: integer
                            format: int64
                            minimum: 0
                            nullable: true
                          timestamp:
                            type: integer
                            format: int64
                            description: Milliseconds since 1970.
                            minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_clear_console_log:
    post:
      operationId: browser_clear_console_log
      tags:
      - content
      description: Empties the console log.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_wait:
    post:
      operationId: browser_wait
      tags:
      - wait
      description: Pauses for a fixed time. In step mode, it skips that much of the page's time.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds.
                  minimum: 0
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - timeout
            example:
              context_id: ""
              timeout: 0
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_wait_for_selector:
    post:
      operationId: browser_wait_for_selector
      tags:
      - wait
      description: Waits until an element is visible, or in another state.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                state:
                  type: string
                  enum:
                  - visible
                  - hidden
                  - attached
                  - detached
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 5000 by default.
                  minimum: 0
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - selector
            example:
              context_id: ""
              selector: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_wait_for_text:
    post:
      operationId: browser_wait_for_text
      tags:
      - wait
      description: Waits until the page shows a text.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                text:
                  type: string
                selector:
                  type: string
                  description: Look only in this element.
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 10000 by default.
                  minimum: 0
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - text
            example:
              context_id: ""
              text: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_wait_for_network_idle:
    post:
      operationId: browser_wait_for_network_idle
      tags:
      - wait
      description: >-
        Waits until no request has begun or ended for a while. Returns at once if that
        is so already.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                idle_time:
                  type: integer
                  format: int64
                  description: Milliseconds of quiet; 500 by default.
                  minimum: 0
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_wait_for_function:
    post:
      operationId: browser_wait_for_function
      tags:
      - wait
      description: Waits until JavaScript gives a truthy value.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                js_function:
                  type: string
                  description: An expression, a body with `return`, or a function.
                polling:
                  type: integer
                  format: int64
                  description: Milliseconds between tries; 16 by default.
                  minimum: 0
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - js_function
            example:
              context_id: ""
              js_function: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        value: {}
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - value
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_wait_for_url:
    post:
      operationId: browser_wait_for_url
      tags:
      - wait
      description: Waits until the tab's URL matches.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url_pattern:
                  type: string
                  description: Part of the URL, or a glob for all of it if it holds `*`.
                  nullable: true
                url:
                  type: string
                  description: The same as `url_pattern`.
                  nullable: true
                is_regex:
                  type: boolean
                  description: Read the pattern as a glob even without `*`.
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        url:
                          type: string
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_tabs:
    post:
      operationId: browser_get_tabs
      tags:
      - tabs
      description: The open tabs, oldest first.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - tab_id
                        - url
                        - title
                        - active
                        properties:
                          tab_id:
                            type: string
                          url:
                            type: string
                          title:
                            type: string
                          active:
                            type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_active_tab:
    post:
      operationId: browser_get_active_tab
      tags:
      - tabs
      description: The tab that the tools act on.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - tab_id
                      - url
                      - title
                      - active
                      properties:
                        tab_id:
                          type: string
                        url:
                          type: string
                        title:
                          type: string
                        active:
                          type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_tab_count:
    post:
      operationId: browser_get_tab_count
      tags:
      - tabs
      description: How many tabs are open.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: integer
                      minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_new_tab:
    post:
      operationId: browser_new_tab
      tags:
      - tabs
      description: Opens a tab and makes it the active one.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url:
                  type: string
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - tab_id
                      - url
                      - title
                      - active
                      properties:
                        tab_id:
                          type: string
                        url:
                          type: string
                        title:
                          type: string
                        active:
                          type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_switch_tab:
    post:
      operationId: browser_switch_tab
      tags:
      - tabs
      description: Makes a tab the active one.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                tab_id:
                  type: string
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - tab_id
            example:
              context_id: ""
              tab_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        tab_id:
                          type: string
                        url:
                          type: string
                        title:
                          type: string
                        active:
                          type: boolean
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - tab_id
                      - url
                      - title
                      - active
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_close_tab:
    post:
      operationId: browser_close_tab
      tags:
      - tabs
      description: >-
        Closes a tab. If it was active, its opener or the newest tab takes over; the
        last tab gives way to a blank one.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                tab_id:
                  type: string
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - tab_id
            example:
              context_id: ""
              tab_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_popup_policy:
    post:
      operationId: browser_set_popup_policy
      tags:
      - tabs
      description: Says what happens when a page opens a window.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                policy:
                  type: string
                  enum:
                  - allow
                  - block
                  - new_tab
                  - background
                  description: "new_tab (default) and allow: a tab that your action opens becomes active. background: it does not. block: it never loads."
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - policy
            example:
              context_id: ""
              policy: allow
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_blocked_popups:
    post:
      operationId: browser_get_blocked_popups
      tags:
      - tabs
      description: The URLs of the popups that were blocked.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_list_frames:
    post:
      operationId: browser_list_frames
      tags:
      - frames
      description: The active tab's frames, the main one first.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - id
                        - name
                        - url
                        - isMain
                        properties:
                          id:
                            type: string
                          name:
                            type: string
                          url:
                            type: string
                          isMain:
                            type: boolean
                          parent_id:
                            type: string
                            nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_switch_to_frame:
    post:
      operationId: browser_switch_to_frame
      tags:
      - frames
      description: >-
        Runs selectors and scripts in a frame until you switch back. Handles need no
        switch.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                frame_selector:
                  type: string
                  description: >-
                    The frame's id, name or index among the current frame's children, or a selector
                    for its element.
                  nullable: true
                frame_id:
                  type: string
                  description: The same as `frame_selector`.
                  nullable: true
                frame:
                  type: string
                  description: The same.
                  nullable: true
                id:
                  type: string
                  description: The same.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_switch_to_main_frame:
    post:
      operationId: browser_switch_to_main_frame
      tags:
      - frames
      description: Runs selectors and scripts in the main frame again.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_dialog_action:
    post:
      operationId: browser_set_dialog_action
      tags:
      - dialogs
      description: >-
        Says how dialogs of one type are answered from now on. By default alerts and
        unload warnings are accepted, and confirms and prompts dismissed.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                dialog_type:
                  type: string
                  enum:
                  - alert
                  - confirm
                  - prompt
                  - beforeunload
                action:
                  type: string
                  enum:
                  - accept
                  - dismiss
                  - accept_with_text
                  - wait
                  description: wait keeps the dialog open for browser_handle_dialog.
                prompt_text:
                  type: string
                  description: What to answer a prompt with.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - dialog_type
              - action
            example:
              context_id: ""
              dialog_type: alert
              action: accept
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_pending_dialog:
    post:
      operationId: browser_get_pending_dialog
      tags:
      - dialogs
      description: The dialog that is open, or null.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - id
                      - type
                      - message
                      - default_value
                      properties:
                        id:
                          type: string
                        type:
                          type: string
                          enum:
                          - alert
                          - confirm
                          - prompt
                          - beforeunload
                        message:
                          type: string
                        default_value:
                          type: string
                        accepted:
                          type: boolean
                          description: How it was answered; absent while it is open.
                          nullable: true
                      nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_dialogs:
    post:
      operationId: browser_get_dialogs
      tags:
      - dialogs
      description: The last 100 dialogs, oldest first, with how each was answered.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - id
                        - type
                        - message
                        - default_value
                        properties:
                          id:
                            type: string
                          type:
                            type: string
                            enum:
                            - alert
                            - confirm
                            - prompt
                            - beforeunload
                          message:
                            type: string
                          default_value:
                            type: string
                          accepted:
                            type: boolean
                            description: How it was answered; absent while it is open.
                            nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_wait_for_dialog:
    post:
      operationId: browser_wait_for_dialog
      tags:
      - dialogs
      description: "Waits for a dialog: an open one, or else one that this tool has not yet returned."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 5000 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - id
                      - type
                      - message
                      - default_value
                      properties:
                        id:
                          type: string
                        type:
                          type: string
                          enum:
                          - alert
                          - confirm
                          - prompt
                          - beforeunload
                        message:
                          type: string
                        default_value:
                          type: string
                        accepted:
                          type: boolean
                          description: How it was answered; absent while it is open.
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_handle_dialog:
    post:
      operationId: browser_handle_dialog
      tags:
      - dialogs
      description: Answers an open dialog, and waits for what the page does next.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                dialog_id:
                  type: string
                accept:
                  type: boolean
                response_text:
                  type: string
                  description: For a prompt.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - dialog_id
              - accept
            example:
              dialog_id: ""
              accept: true
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_download_path:
    post:
      operationId: browser_set_download_path
      tags:
      - downloads
      description: Sets the folder for this context's downloads; `downloads` by default.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                path:
                  type: string
                  description: Inside your own folder on the server, unless it is in OWL_FILE_ROOTS.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - path
            example:
              context_id: ""
              path: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        path:
                          type: string
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - path
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_downloads:
    post:
      operationId: browser_get_downloads
      tags:
      - downloads
      description: This context's downloads, oldest first.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - id
                        - url
                        - filename
                        - path
                        - status
                        - bytes_received
                        - total_bytes
                        properties:
                          id:
                            type: string
                          url:
                            type: string
                          filename:
                            type: string
                          path:
                            type: string
                            description: Where the server keeps it, once it is complete.
                          file:
                            type: string
                            description: Its name for `GET /files/<name>`.
                            nullable: true
                          status:
                            type: string
                            enum:
                            - in_progress
                            - completed
                            - failed
                            - cancelled
                          bytes_received:
                            type: integer
                            format: int64
                            minimum: 0
                          total_bytes:
                            type: integer
                            format: int64
                            minimum: 0
                          error:
                            type: string
                            nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_active_downloads:
    post:
      operationId: browser_get_active_downloads
      tags:
      - downloads
      description: The downloads that are still running.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - id
                        - url
                        - filename
                        - path
                        - status
                        - bytes_received
                        - total_bytes
                        properties:
                          id:
                            type: string
                          url:
                            type: string
                          filename:
                            type: string
                          path:
                            type: string
                            description: Where the server keeps it, once it is complete.
                          file:
                            type: string
                            description: Its name for `GET /files/<name>`.
                            nullable: true
                          status:
                            type: string
                            enum:
                            - in_progress
                            - completed
                            - failed
                            - cancelled
                          bytes_received:
                            type: integer
                            format: int64
                            minimum: 0
                          total_bytes:
                            type: integer
                            format: int64
                            minimum: 0
                          error:
                            type: string
                            nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_wait_for_download:
    post:
      operationId: browser_wait_for_download
      tags:
      - downloads
      description: Waits until a download is complete. Fails if it breaks off or is cancelled.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                download_id:
                  type: string
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - download_id
            example:
              download_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - id
                      - url
                      - filename
                      - path
                      - status
                      - bytes_received
                      - total_bytes
                      properties:
                        id:
                          type: string
                        url:
                          type: string
                        filename:
                          type: string
                        path:
                          type: string
                          description: Where the server keeps it, once it is complete.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`.
                          nullable: true
                        status:
                          type: string
                          enum:
                          - in_progress
                          - completed
                          - failed
                          - cancelled
                        bytes_received:
                          type: integer
                          format: int64
                          minimum: 0
                        total_bytes:
                          type: integer
                          format: int64
                          minimum: 0
                        error:
                          type: string
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_cancel_download:
    post:
      operationId: browser_cancel_download
      tags:
      - downloads
      description: Stops a running download.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                download_id:
                  type: string
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - download_id
            example:
              download_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_go:
    post:
      operationId: browser_go
      tags:
      - crawl
      description: >-
        Loads a page in a fresh context and returns it as HTML, text, Markdown or a PNG
        in base64.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  type: string
                output:
                  type: string
                  enum:
                  - html
                  - text
                  - markdown
                  - pngView
                  - pngFull
                  description: html by default.
                  nullable: true
                wait_until:
                  type: string
                  enum:
                  - commit
                  - domcontentloaded
                  - load
                  - networkidle
                  - fullscroll
                  description: "By default: until the page has rendered."
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 20000 by default.
                  minimum: 0
                  nullable: true
                use_tor:
                  type: boolean
                  description: Go through the Tor proxy that the server's settings name.
                  nullable: true
                max_size:
                  type: integer
                  format: int32
                  description: Scale the picture down until neither side has more pixels.
                  maximum: 32000
                  minimum: 16
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - url
            example:
              url: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_search:
    post:
      operationId: browser_search
      tags:
      - crawl
      description: >-
        Searches the web in a fresh context. `data.results` has a title, URL and
        snippet for each.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                query:
                  type: string
                provider:
                  type: string
                  enum:
                  - duckduckgo
                  - google
                  description: duckduckgo by default.
                  nullable: true
                page:
                  type: integer
                  format: int32
                  description: From 1.
                  maximum: 100
                  minimum: 1
                  nullable: true
                use_tor:
                  type: boolean
                  description: Go through the Tor proxy that the server's settings name.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - query
            example:
              query: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_extract_site:
    post:
      operationId: browser_extract_site
      tags:
      - crawl
      description: >-
        Starts crawling a site with this context's login, a few pages at a time, and
        returns a `job_id` at once. It keeps to robots.txt, and follows no link that seems
        to log out or delete.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url:
                  type: string
                depth:
                  type: integer
                  format: int32
                  description: How many links deep; 2 by default.
                  maximum: 100
                  minimum: 0
                  nullable: true
                max_pages:
                  type: integer
                  description: 5 by default.
                  maximum: 10000
                  minimum: 1
                  nullable: true
                follow_external:
                  type: boolean
                  description: Follow links to other hosts too.
                  nullable: true
                output_format:
                  type: string
                  enum:
                  - markdown
                  - text
                  - json
                  description: markdown by default.
                  nullable: true
                include_images:
                  type: boolean
                  description: true by default.
                  nullable: true
                include_metadata:
                  type: boolean
                  description: Add each page's title and description; true by default.
                  nullable: true
                exclude_patterns:
                  type: array
                  items:
                    type: string
                  description: Parts of URLs to skip, or globs such as */admin/*.
                  nullable: true
                timeout_per_page:
                  type: integer
                  format: int64
                  description: Milliseconds; 10000 by default.
                  maximum: 600000
                  minimum: 1
                  nullable: true
                respect_robots:
                  type: boolean
                  description: false is for a site of your own.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - url
            example:
              context_id: ""
              url: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - job_id
                      properties:
                        job_id:
                          type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_extract_site_progress:
    post:
      operationId: browser_extract_site_progress
      tags:
      - crawl
      description: How far a crawl has come.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                job_id:
                  type: string
                  description: From browser_extract_site.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - job_id
            example:
              job_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - status
                      - current_url
                      - pages_completed
                      - pages_total
                      - pages_extracted
                      - total_pages
                      - percentage
                      properties:
                        status:
                          type: string
                          enum:
                          - running
                          - completed
                          - cancelled
                          - error
                        current_url:
                          type: string
                        pages_completed:
                          type: integer
                          minimum: 0
                        pages_total:
                          type: integer
                          description: It grows as links are found.
                          minimum: 0
                        pages_extracted:
                          type: integer
                          description: The same as `pages_completed`.
                          minimum: 0
                        total_pages:
                          type: integer
                          description: The same as `pages_total`.
                          minimum: 0
                        percentage:
                          type: integer
                          minimum: 0
                        error:
                          type: string
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_extract_site_result:
    post:
      operationId: browser_extract_site_result
      tags:
      - crawl
      description: >-
        What a crawl found, once it has ended or been cancelled, with the pages that
        failed and the URLs that it left out.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                job_id:
                  type: string
                  description: From browser_extract_site.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - job_id
            example:
              job_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - content
                      - output_format
                      - status
                      - total_pages
                      - successful_pages
                      - duration_ms
                      - pages
                      - excluded
                      properties:
                        content:
                          type: string
                        output_format:
                          type: string
                          enum:
                          - markdown
                          - text
                          - json
                        status:
                          type: string
                          enum:
                          - running
                          - completed
                          - cancelled
                          - error
                        total_pages:
                          type: integer
                          minimum: 0
                        successful_pages:
                          type: integer
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        pages:
                          type: array
                          items:
                            type: object
                            required:
                            - url
                            - depth
                            - title
                            properties:
                              url:
                                type: string
                              depth:
                                type: integer
                                format: int32
                                minimum: 0
                              title:
                                type: string
                              http_status:
                                type: integer
                                format: int32
                                minimum: 0
                                nullable: true
                              error:
                                type: string
                                nullable: true
                        excluded:
                          type: array
                          items:
                            type: object
                            required:
                            - url
                            - reason
                            properties:
                              url:
                                type: string
                              reason:
                                type: string
                        error:
                          type: string
                          description: Why it ended early.
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_extract_site_cancel:
    post:
      operationId: browser_extract_site_cancel
      tags:
      - crawl
      description: Stops a crawl. What it has so far is kept.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                job_id:
                  type: string
                  description: From browser_extract_site.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - job_id
            example:
              job_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_cookies:
    post:
      operationId: browser_get_cookies
      tags:
      - cookies
      description: The context's cookies, HttpOnly ones included.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url:
                  type: string
                  description: Only those that a request to this URL would carry.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        description: A cookie as Owl's clients read it.
                        required:
                        - name
                        - value
                        - domain
                        - path
                        - secure
                        - httpOnly
                        - sameSite
                        - expires
                        properties:
                          name:
                            type: string
                          value:
                            type: string
                          domain:
                            type: string
                          path:
                            type: string
                          secure:
                            type: boolean
                          httpOnly:
                            type: boolean
                          sameSite:
                            type: string
                          expires:
                            type: integer
                            format: int64
                            description: Seconds since 1970, or -1 for a session cookie.
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_cookie:
    post:
      operationId: browser_set_cookie
      tags:
      - cookies
      description: Sets a cookie.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                name:
                  type: string
                value:
                  type: string
                url:
                  type: string
                  description: >-
                    The site that it is for. By default, that of `domain`, or else of the current
                    page.
                  nullable: true
                domain:
                  type: string
                  description: With a leading dot, it goes to subdomains too.
                  nullable: true
                path:
                  type: string
                  description: / by default.
                  nullable: true
                secure:
                  type: boolean
                  nullable: true
                httpOnly:
                  type: boolean
                  nullable: true
                http_only:
                  type: boolean
                  description: The same as `httpOnly`.
                  nullable: true
                sameSite:
                  type: string
                  enum:
                  - none
                  - lax
                  - strict
                  description: lax by default. none needs `secure`.
                  nullable: true
                expires:
                  type: number
                  format: double
                  description: Seconds since 1970. By default, or at -1, it lasts as long as the context.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - name
              - value
            example:
              context_id: ""
              name: ""
              value: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_delete_cookies:
    post:
      operationId: browser_delete_cookies
      tags:
      - cookies
      description: "Deletes cookies: all of them, unless a site or a name is given."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url:
                  type: string
                  description: Only those of this site, on any path.
                  nullable: true
                domain:
                  type: string
                  description: Only those of this domain and its subdomains.
                  nullable: true
                path:
                  type: string
                  description: Only those with just this path.
                  nullable: true
                cookie_name:
                  type: string
                  nullable: true
                name:
                  type: string
                  description: The same as `cookie_name`.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        deleted:
                          type: integer
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - deleted
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_create_profile:
    post:
      operationId: browser_create_profile
      tags:
      - profile
      description: "Returns a new, empty profile. Nothing is saved: browser_save_profile does that."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  nullable: true
                context_id:
                  type: string
                  description: Take this context's settings.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_load_profile:
    post:
      operationId: browser_load_profile
      tags:
      - profile
      description: >-
        Adds a profile's cookies, storage and settings to a context. Reload the page
        for it to notice.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                profile_path:
                  type: string
                  description: The name of a saved profile, a Playwright storage state or a cookies.txt.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - profile_path
            example:
              context_id: ""
              profile_path: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        path:
                          type: string
                        created:
                          type: boolean
                          description: There was no such profile, so an empty one was made.
                        cookies:
                          type: integer
                          minimum: 0
                        expired_cookies:
                          type: integer
                          minimum: 0
                        refused_cookies:
                          type: array
                          items:
                            type: string
                          description: The names of those that the browser would not take.
                        origins:
                          type: integer
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - path
                      - created
                      - cookies
                      - expired_cookies
                      - refused_cookies
                      - origins
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_save_profile:
    post:
      operationId: browser_save_profile
      tags:
      - profile
      description: >-
        Saves the context's cookies, local storage, IndexedDB and settings, to be
        loaded by that name as `profile_path`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                profile_name:
                  type: string
                  description: It replaces any profile of that name.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - profile_name
            example:
              context_id: ""
              profile_name: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        path:
                          type: string
                          description: Where it is on the server.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`, unless it lies in OWL_FILE_ROOTS.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          description: In bytes.
                          minimum: 0
                        filename:
                          type: string
                        notes:
                          type: array
                          items:
                            type: string
                          description: What could not be saved.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - path
                      - size
                      - filename
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_download_profile:
    post:
      operationId: browser_download_profile
      tags:
      - profile
      description: A saved profile, in base64. It is not encrypted, and holds logins.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                profile_name:
                  type: string
                context_id:
                  type: string
                  description: Not needed.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - profile_name
            example:
              profile_name: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_profile:
    post:
      operationId: browser_get_profile
      tags:
      - profile
      description: What browser_save_profile would save now.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_update_profile_cookies:
    post:
      operationId: browser_update_profile_cookies
      tags:
      - profile
      description: >-
        Writes the current cookies into the profile that the context last loaded or
        saved. The rest of it stays.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        path:
                          type: string
                          description: Where it is on the server.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`, unless it lies in OWL_FILE_ROOTS.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          description: In bytes.
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - path
                      - size
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_add_network_rule:
    post:
      operationId: browser_add_network_rule
      tags:
      - network
      description: >-
        Blocks, mocks or redirects the requests whose URL matches. The newest matching
        rule wins; allow exempts from older rules and the filter lists.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url_pattern:
                  type: string
                  description: Part of the URL, or a glob for all of it if it holds `*`.
                action:
                  type: string
                  enum:
                  - allow
                  - block
                  - mock
                  - redirect
                is_regex:
                  type: boolean
                  description: Read the pattern as a regular expression.
                  nullable: true
                redirect_url:
                  type: string
                  nullable: true
                mock_body:
                  type: string
                  nullable: true
                mock_status:
                  type: integer
                  format: int32
                  description: 200 by default.
                  maximum: 599
                  minimum: 200
                  nullable: true
                mock_content_type:
                  type: string
                  description: text/plain by default.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - url_pattern
              - action
            example:
              context_id: ""
              url_pattern: ""
              action: allow
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        rule_id:
                          type: string
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - rule_id
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_remove_network_rule:
    post:
      operationId: browser_remove_network_rule
      tags:
      - network
      description: Removes a rule.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                rule_id:
                  type: string
                context_id:
                  type: string
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - rule_id
            example:
              rule_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_network_rules:
    post:
      operationId: browser_get_network_rules
      tags:
      - network
      description: The context's rules, oldest first.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - id
                        - url_pattern
                        - action
                        - is_regex
                        properties:
                          id:
                            type: string
                          url_pattern:
                            type: string
                          action:
                            type: string
                            enum:
                            - allow
                            - block
                            - mock
                            - redirect
                          is_regex:
                            type: boolean
                          redirect_url:
                            type: string
                            nullable: true
                          mock_body:
                            type: string
                            nullable: true
                          mock_status:
                            type: integer
                            format: int32
                            minimum: 0
                            nullable: true
                          mock_content_type:
                            type: string
                            nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_enable_network_interception:
    post:
      operationId: browser_enable_network_interception
      tags:
      - network
      description: Turns the rules on, as they are from the start, or off.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                enable:
                  type: boolean
                  description: true by default.
                  nullable: true
                enabled:
                  type: boolean
                  description: The same as `enable`.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_disable_network_interception:
    post:
      operationId: browser_disable_network_interception
      tags:
      - network
      description: Turns the rules off, and keeps them.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_blocker_stats:
    post:
      operationId: browser_get_blocker_stats
      tags:
      - network
      description: >-
        How many requests the filter lists have blocked and let through, and whether
        the server has any.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        enabled:
                          type: boolean
                          description: Whether this context blocks anything.
                        total_blocked:
                          type: integer
                          format: int64
                          minimum: 0
                        total_allowed:
                          type: integer
                          format: int64
                          minimum: 0
                        list_loaded:
                          type: boolean
                          description: Set by OWL_FILTER_LISTS.
                      required:
                      - enabled
                      - total_blocked
                      - total_allowed
                      - list_loaded
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_network_log:
    post:
      operationId: browser_get_network_log
      tags:
      - network
      description: >-
        The last 2,000 requests, oldest first. `entries` has a line for each;
        `requests` and `responses` have the details, joined by `id`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url_pattern:
                  type: string
                  description: Only URLs that hold this, or match it as a glob if it holds `*`.
                  nullable: true
                limit:
                  type: integer
                  description: Only this many of the newest.
                  minimum: 0
                  nullable: true
                include_bodies:
                  type: boolean
                  description: Add the bodies of the current page's responses, and any that were kept.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - entries
                      - requests
                      - responses
                      properties:
                        entries:
                          type: array
                          items: {}
                        requests:
                          type: array
                          items: {}
                        responses:
                          type: array
                          items: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_export_har:
    post:
      operationId: browser_export_har
      tags:
      - network
      description: >-
        Writes the network log as a HAR file among your files. It holds cookies and
        whatever forms sent.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                path:
                  type: string
                  description: Its name. By default, a new one in `hars`.
                  nullable: true
                url_pattern:
                  type: string
                  description: Only URLs that hold this, or match it as a glob if it holds `*`.
                  nullable: true
                include_bodies:
                  type: boolean
                  description: As in browser_get_network_log.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      description: A file that has been written.
                      required:
                      - path
                      - size
                      properties:
                        path:
                          type: string
                          description: Where it is on the server.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`, unless it lies in OWL_FILE_ROOTS.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          description: In bytes.
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_headers:
    post:
      operationId: browser_get_headers
      tags:
      - network
      description: >-
        The response headers of the current page or of a logged URL, with names in
        lower case.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                url:
                  type: string
                  description: A URL, or part of one. The newest request counts.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      additionalProperties:
                        type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_clear_network_log:
    post:
      operationId: browser_clear_network_log
      tags:
      - network
      description: Empties the network log.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_enable_network_logging:
    post:
      operationId: browser_enable_network_logging
      tags:
      - network
      description: Turns the network log on, as it is from the start, or off.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                enable:
                  type: boolean
                  description: true by default.
                  nullable: true
                enabled:
                  type: boolean
                  description: The same as `enable`.
                  nullable: true
                bodies:
                  type: boolean
                  description: Keep response bodies of up to 4 MB even after their page is left.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_disable_network_logging:
    post:
      operationId: browser_disable_network_logging
      tags:
      - network
      description: Stops logging requests, and keeps the log.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_set_proxy:
    post:
      operationId: browser_set_proxy
      tags:
      - proxy
      description: >-
        Sends all the context's traffic through a proxy from now on, and ends its open
        connections. While the proxy is down, nothing is sent.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                type:
                  type: string
                  enum:
                  - http
                  - https
                  - socks4
                  - socks5
                  - socks5h
                  - gae
                  - owl_tunnel
                  description: socks5h never looks a name up here. gae and owl_tunnel are unsupported.
                host:
                  type: string
                  nullable: true
                port:
                  type: integer
                  format: int32
                  maximum: 65535
                  minimum: 1
                  nullable: true
                username:
                  type: string
                  nullable: true
                password:
                  type: string
                  nullable: true
                ca_cert_path:
                  type: string
                  description: A PEM file with the authority of an https proxy's own certificate.
                  nullable: true
                is_tor:
                  type: boolean
                  description: The proxy is Tor. Without a host, the one in the server's settings.
                  nullable: true
                timezone_override:
                  type: string
                  description: A time zone for pages to see.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - type
            example:
              context_id: ""
              type: http
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        enabled:
                          type: boolean
                          description: Whether traffic is sent to it.
                        connected:
                          type: boolean
                          description: Whether it also takes connections just now.
                        type:
                          type: string
                          enum:
                          - http
                          - https
                          - socks4
                          - socks5
                          - socks5h
                          - gae
                          - owl_tunnel
                          nullable: true
                        host:
                          type: string
                          nullable: true
                        port:
                          type: integer
                          format: int32
                          minimum: 0
                          nullable: true
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - enabled
                      - connected
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_proxy_status:
    post:
      operationId: browser_get_proxy_status
      tags:
      - proxy
      description: The context's proxy, and whether it answers.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - enabled
                      - connected
                      properties:
                        enabled:
                          type: boolean
                          description: Whether traffic is sent to it.
                        connected:
                          type: boolean
                          description: Whether it also takes connections just now.
                        type:
                          type: string
                          enum:
                          - http
                          - https
                          - socks4
                          - socks5
                          - socks5h
                          - gae
                          - owl_tunnel
                          nullable: true
                        host:
                          type: string
                          nullable: true
                        port:
                          type: integer
                          format: int32
                          minimum: 0
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_connect_proxy:
    post:
      operationId: browser_connect_proxy
      tags:
      - proxy
      description: Goes back to the proxy that was set last.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        enabled:
                          type: boolean
                          description: Whether traffic is sent to it.
                        connected:
                          type: boolean
                          description: Whether it also takes connections just now.
                        type:
                          type: string
                          enum:
                          - http
                          - https
                          - socks4
                          - socks5
                          - socks5h
                          - gae
                          - owl_tunnel
                          nullable: true
                        host:
                          type: string
                          nullable: true
                        port:
                          type: integer
                          format: int32
                          minimum: 0
                          nullable: true
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - enabled
                      - connected
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_disconnect_proxy:
    post:
      operationId: browser_disconnect_proxy
      tags:
      - proxy
      description: Sends traffic directly again. The proxy is kept for browser_connect_proxy.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        enabled:
                          type: boolean
                          description: Whether traffic is sent to it.
                        connected:
                          type: boolean
                          description: Whether it also takes connections just now.
                        type:
                          type: string
                          enum:
                          - http
                          - https
                          - socks4
                          - socks5
                          - socks5h
                          - gae
                          - owl_tunnel
                          nullable: true
                        host:
                          type: string
                          nullable: true
                        port:
                          type: integer
                          format: int32
                          minimum: 0
                          nullable: true
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - enabled
                      - connected
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/http_request:
    post:
      operationId: http_request
      tags:
      - http
      description: >-
        Makes an HTTP request from the server, with no page and no cookies but those
        given. Any status is a result.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  type: string
                method:
                  type: string
                  enum:
                  - GET
                  - POST
                  - PUT
                  - DELETE
                  - PATCH
                  - HEAD
                  - OPTIONS
                  description: GET by default.
                  nullable: true
                body:
                  description: Text. An object or array is sent as JSON.
                cookies:
                  description: "`name=value; other=value`, or the list that browser_get_cookies returns."
                auth_type:
                  type: string
                  enum:
                  - none
                  - basic
                  - bearer
                  - digest
                  nullable: true
                auth_username:
                  type: string
                  nullable: true
                auth_password:
                  type: string
                  nullable: true
                auth_token:
                  type: string
                  description: For bearer.
                  nullable: true
                output:
                  type: string
                  enum:
                  - text
                  - base64
                  - json
                  description: The form of `body` in the result; text by default. json falls back to text.
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                headers:
                  type: object
                  description: Names and values.
                  nullable: true
                user_agent:
                  type: string
                  nullable: true
                follow_redirects:
                  type: boolean
                  description: true by default.
                  nullable: true
                max_redirects:
                  type: integer
                  description: 10 by default.
                  maximum: 100
                  minimum: 0
                  nullable: true
                connect_timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 10000 by default.
                  minimum: 0
                  nullable: true
                ssl_verify:
                  type: boolean
                  description: false accepts any certificate.
                  nullable: true
                ca_cert_path:
                  type: string
                  description: A PEM file with a further authority to trust.
                  nullable: true
                proxy_type:
                  type: string
                  enum:
                  - http
                  - https
                  - socks4
                  - socks5
                  - socks5h
                  - gae
                  - owl_tunnel
                  description: >-
                    http by default. socks5h never looks a name up here. gae and owl_tunnel are
                    unsupported.
                  nullable: true
                proxy_host:
                  type: string
                  nullable: true
                proxy_port:
                  type: integer
                  format: int32
                  maximum: 65535
                  minimum: 1
                  nullable: true
                proxy_username:
                  type: string
                  nullable: true
                proxy_password:
                  type: string
                  nullable: true
                use_tor:
                  type: boolean
                  description: >-
                    Go through the Tor proxy that the server's settings name, on a circuit of its
                    own.
                  nullable: true
                is_tor:
                  type: boolean
                  description: The proxy is Tor. Without a host, the same as `use_tor`.
                  nullable: true
                proxy_id:
                  type: string
                  description: Unsupported.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - url
            example:
              url: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - status_code
                      - url
                      - headers
                      - body
                      - content_type
                      - size
                      - redirects
                      - duration_ms
                      properties:
                        status_code:
                          type: integer
                          format: int32
                          minimum: 0
                        url:
                          type: string
                          description: Where the redirects ended.
                        headers:
                          type: object
                          additionalProperties:
                            type: string
                          description: Names are in lower case. A repeated header has its values on several lines.
                        body: {}
                        content_type:
                          type: string
                        size:
                          type: integer
                          minimum: 0
                        redirects:
                          type: array
                          items:
                            type: string
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/http_download:
    post:
      operationId: http_download
      tags:
      - http
      description: Downloads a URL into your files. Fetch it with `GET /files/<file>`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                headers:
                  type: object
                  description: Names and values.
                  nullable: true
                user_agent:
                  type: string
                  nullable: true
                follow_redirects:
                  type: boolean
                  description: true by default.
                  nullable: true
                max_redirects:
                  type: integer
                  description: 10 by default.
                  maximum: 100
                  minimum: 0
                  nullable: true
                connect_timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 10000 by default.
                  minimum: 0
                  nullable: true
                ssl_verify:
                  type: boolean
                  description: false accepts any certificate.
                  nullable: true
                ca_cert_path:
                  type: string
                  description: A PEM file with a further authority to trust.
                  nullable: true
                proxy_type:
                  type: string
                  enum:
                  - http
                  - https
                  - socks4
                  - socks5
                  - socks5h
                  - gae
                  - owl_tunnel
                  description: >-
                    http by default. socks5h never looks a name up here. gae and owl_tunnel are
                    unsupported.
                  nullable: true
                proxy_host:
                  type: string
                  nullable: true
                proxy_port:
                  type: integer
                  format: int32
                  maximum: 65535
                  minimum: 1
                  nullable: true
                proxy_username:
                  type: string
                  nullable: true
                proxy_password:
                  type: string
                  nullable: true
                use_tor:
                  type: boolean
                  description: >-
                    Go through the Tor proxy that the server's settings name, on a circuit of its
                    own.
                  nullable: true
                is_tor:
                  type: boolean
                  description: The proxy is Tor. Without a host, the same as `use_tor`.
                  nullable: true
                proxy_id:
                  type: string
                  description: Unsupported.
                  nullable: true
                url:
                  type: string
                output_path:
                  type: string
                  description: Its name. By default, the site's name for it, in `downloads`.
                  nullable: true
                cookies:
                  description: As in http_request.
                resume:
                  type: boolean
                  description: >-
                    Add to what is at `output_path`, and keep what arrives if the transfer breaks
                    off.
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - url
            example:
              url: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        path:
                          type: string
                          description: Where it is on the server.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`, unless it lies in OWL_FILE_ROOTS.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          description: In bytes.
                          minimum: 0
                        content_type:
                          type: string
                        resumed_from:
                          type: integer
                          format: int64
                          description: How many of its bytes were there already.
                          minimum: 0
                      required:
                      - path
                      - size
                      - content_type
                      - resumed_from
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/http_session_create:
    post:
      operationId: http_session_create
      tags:
      - http
      description: >-
        Opens an HTTP session, which keeps cookies and these settings from one request
        to the next.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                headers:
                  type: object
                  description: Names and values.
                  nullable: true
                user_agent:
                  type: string
                  nullable: true
                follow_redirects:
                  type: boolean
                  description: true by default.
                  nullable: true
                max_redirects:
                  type: integer
                  description: 10 by default.
                  maximum: 100
                  minimum: 0
                  nullable: true
                connect_timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 10000 by default.
                  minimum: 0
                  nullable: true
                ssl_verify:
                  type: boolean
                  description: false accepts any certificate.
                  nullable: true
                ca_cert_path:
                  type: string
                  description: A PEM file with a further authority to trust.
                  nullable: true
                proxy_type:
                  type: string
                  enum:
                  - http
                  - https
                  - socks4
                  - socks5
                  - socks5h
                  - gae
                  - owl_tunnel
                  description: >-
                    http by default. socks5h never looks a name up here. gae and owl_tunnel are
                    unsupported.
                  nullable: true
                proxy_host:
                  type: string
                  nullable: true
                proxy_port:
                  type: integer
                  format: int32
                  maximum: 65535
                  minimum: 1
                  nullable: true
                proxy_username:
                  type: string
                  nullable: true
                proxy_password:
                  type: string
                  nullable: true
                use_tor:
                  type: boolean
                  description: >-
                    Go through the Tor proxy that the server's settings name, on a circuit of its
                    own.
                  nullable: true
                is_tor:
                  type: boolean
                  description: The proxy is Tor. Without a host, the same as `use_tor`.
                  nullable: true
                proxy_id:
                  type: string
                  description: Unsupported.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - session_id
                      properties:
                        session_id:
                          type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/http_session_request:
    post:
      operationId: http_session_request
      tags:
      - http
      description: >-
        Like http_request, with the cookies and settings of a session. Cookies that are
        given or received stay in it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  type: string
                method:
                  type: string
                  enum:
                  - GET
                  - POST
                  - PUT
                  - DELETE
                  - PATCH
                  - HEAD
                  - OPTIONS
                  description: GET by default.
                  nullable: true
                body:
                  description: Text. An object or array is sent as JSON.
                cookies:
                  description: "`name=value; other=value`, or the list that browser_get_cookies returns."
                auth_type:
                  type: string
                  enum:
                  - none
                  - basic
                  - bearer
                  - digest
                  nullable: true
                auth_username:
                  type: string
                  nullable: true
                auth_password:
                  type: string
                  nullable: true
                auth_token:
                  type: string
                  description: For bearer.
                  nullable: true
                output:
                  type: string
                  enum:
                  - text
                  - base64
                  - json
                  description: The form of `body` in the result; text by default. json falls back to text.
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                headers:
                  type: object
                  description: Names and values.
                  nullable: true
                user_agent:
                  type: string
                  nullable: true
                follow_redirects:
                  type: boolean
                  description: true by default.
                  nullable: true
                max_redirects:
                  type: integer
                  description: 10 by default.
                  maximum: 100
                  minimum: 0
                  nullable: true
                connect_timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 10000 by default.
                  minimum: 0
                  nullable: true
                ssl_verify:
                  type: boolean
                  description: false accepts any certificate.
                  nullable: true
                ca_cert_path:
                  type: string
                  description: A PEM file with a further authority to trust.
                  nullable: true
                session_id:
                  type: string
                  description: From http_session_create.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - url
              - session_id
            example:
              url: ""
              session_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - status_code
                      - url
                      - headers
                      - body
                      - content_type
                      - size
                      - redirects
                      - duration_ms
                      properties:
                        status_code:
                          type: integer
                          format: int32
                          minimum: 0
                        url:
                          type: string
                          description: Where the redirects ended.
                        headers:
                          type: object
                          additionalProperties:
                            type: string
                          description: Names are in lower case. A repeated header has its values on several lines.
                        body: {}
                        content_type:
                          type: string
                        size:
                          type: integer
                          minimum: 0
                        redirects:
                          type: array
                          items:
                            type: string
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/http_session_get_cookies:
    post:
      operationId: http_session_get_cookies
      tags:
      - http
      description: A session's cookies.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  description: From http_session_create.
                url:
                  type: string
                  description: Only those that a request to this URL would carry.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - session_id
            example:
              session_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        description: A cookie as Owl's clients read it.
                        required:
                        - name
                        - value
                        - domain
                        - path
                        - secure
                        - httpOnly
                        - sameSite
                        - expires
                        properties:
                          name:
                            type: string
                          value:
                            type: string
                          domain:
                            type: string
                          path:
                            type: string
                          secure:
                            type: boolean
                          httpOnly:
                            type: boolean
                          sameSite:
                            type: string
                          expires:
                            type: integer
                            format: int64
                            description: Seconds since 1970, or -1 for a session cookie.
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/http_session_set_cookies:
    post:
      operationId: http_session_set_cookies
      tags:
      - http
      description: Adds cookies to a session, such as a browser context's.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  description: From http_session_create.
                cookies:
                  description: The list that browser_get_cookies returns, or the text of a cookies.txt.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - session_id
              - cookies
            example:
              session_id: ""
              cookies: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        added:
                          type: integer
                          minimum: 0
                        skipped:
                          type: integer
                          description: Those that have expired, or name no valid host.
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - added
                      - skipped
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/http_session_close:
    post:
      operationId: http_session_close
      tags:
      - http
      description: Closes a session and forgets its cookies.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  description: From http_session_create.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - session_id
            example:
              session_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/http_session_list:
    post:
      operationId: http_session_list
      tags:
      - http
      description: Your HTTP sessions, oldest first.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - session_id
                        - created_ms
                        - last_used_ms
                        - request_count
                        - uses_proxy
                        properties:
                          session_id:
                            type: string
                          created_ms:
                            type: integer
                            format: int64
                            minimum: 0
                          last_used_ms:
                            type: integer
                            format: int64
                            minimum: 0
                          request_count:
                            type: integer
                            format: int64
                            minimum: 0
                          uses_proxy:
                            type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/ftp_list:
    post:
      operationId: ftp_list
      tags:
      - http
      description: Lists a folder of an FTP server, in that server's own format.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                proxy_type:
                  type: string
                  enum:
                  - http
                  - https
                  - socks4
                  - socks5
                  - socks5h
                  - gae
                  - owl_tunnel
                  description: >-
                    http by default. socks5h never looks a name up here. gae and owl_tunnel are
                    unsupported.
                  nullable: true
                proxy_host:
                  type: string
                  nullable: true
                proxy_port:
                  type: integer
                  format: int32
                  maximum: 65535
                  minimum: 1
                  nullable: true
                proxy_username:
                  type: string
                  nullable: true
                proxy_password:
                  type: string
                  nullable: true
                use_tor:
                  type: boolean
                  description: >-
                    Go through the Tor proxy that the server's settings name, on a circuit of its
                    own.
                  nullable: true
                is_tor:
                  type: boolean
                  description: The proxy is Tor. Without a host, the same as `use_tor`.
                  nullable: true
                proxy_id:
                  type: string
                  description: Unsupported.
                  nullable: true
                url:
                  type: string
                  description: Such as ftp://example.com/pub/file.txt.
                username:
                  type: string
                  description: By default, the URL's, or else anonymous.
                  nullable: true
                password:
                  type: string
                  nullable: true
                use_ssl:
                  type: boolean
                  description: Use explicit TLS, as an ftps:// URL does too.
                  nullable: true
                ca_cert_path:
                  type: string
                  description: A PEM file with a further authority to trust.
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - url
            example:
              url: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/ftp_download:
    post:
      operationId: ftp_download
      tags:
      - http
      description: Downloads a file from an FTP server into your files.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                proxy_type:
                  type: string
                  enum:
                  - http
                  - https
                  - socks4
                  - socks5
                  - socks5h
                  - gae
                  - owl_tunnel
                  description: >-
                    http by default. socks5h never looks a name up here. gae and owl_tunnel are
                    unsupported.
                  nullable: true
                proxy_host:
                  type: string
                  nullable: true
                proxy_port:
                  type: integer
                  format: int32
                  maximum: 65535
                  minimum: 1
                  nullable: true
                proxy_username:
                  type: string
                  nullable: true
                proxy_password:
                  type: string
                  nullable: true
                use_tor:
                  type: boolean
                  description: >-
                    Go through the Tor proxy that the server's settings name, on a circuit of its
                    own.
                  nullable: true
                is_tor:
                  type: boolean
                  description: The proxy is Tor. Without a host, the same as `use_tor`.
                  nullable: true
                proxy_id:
                  type: string
                  description: Unsupported.
                  nullable: true
                url:
                  type: string
                  description: Such as ftp://example.com/pub/file.txt.
                username:
                  type: string
                  description: By default, the URL's, or else anonymous.
                  nullable: true
                password:
                  type: string
                  nullable: true
                use_ssl:
                  type: boolean
                  description: Use explicit TLS, as an ftps:// URL does too.
                  nullable: true
                ca_cert_path:
                  type: string
                  description: A PEM file with a further authority to trust.
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                output_path:
                  type: string
                  description: Its name. By default, its own, in `downloads`.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - url
            example:
              url: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      description: A file that has been written.
                      required:
                      - path
                      - size
                      properties:
                        path:
                          type: string
                          description: Where it is on the server.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`, unless it lies in OWL_FILE_ROOTS.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          description: In bytes.
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/ftp_upload:
    post:
      operationId: ftp_upload
      tags:
      - http
      description: >-
        Uploads one of your files to an FTP server. A URL that ends in a slash names
        the folder.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                proxy_type:
                  type: string
                  enum:
                  - http
                  - https
                  - socks4
                  - socks5
                  - socks5h
                  - gae
                  - owl_tunnel
                  description: >-
                    http by default. socks5h never looks a name up here. gae and owl_tunnel are
                    unsupported.
                  nullable: true
                proxy_host:
                  type: string
                  nullable: true
                proxy_port:
                  type: integer
                  format: int32
                  maximum: 65535
                  minimum: 1
                  nullable: true
                proxy_username:
                  type: string
                  nullable: true
                proxy_password:
                  type: string
                  nullable: true
                use_tor:
                  type: boolean
                  description: >-
                    Go through the Tor proxy that the server's settings name, on a circuit of its
                    own.
                  nullable: true
                is_tor:
                  type: boolean
                  description: The proxy is Tor. Without a host, the same as `use_tor`.
                  nullable: true
                proxy_id:
                  type: string
                  description: Unsupported.
                  nullable: true
                url:
                  type: string
                  description: Such as ftp://example.com/pub/file.txt.
                username:
                  type: string
                  description: By default, the URL's, or else anonymous.
                  nullable: true
                password:
                  type: string
                  nullable: true
                use_ssl:
                  type: boolean
                  description: Use explicit TLS, as an ftps:// URL does too.
                  nullable: true
                ca_cert_path:
                  type: string
                  description: A PEM file with a further authority to trust.
                  nullable: true
                timeout:
                  type: integer
                  format: int64
                  description: Milliseconds; 30000 by default.
                  minimum: 0
                  nullable: true
                file_path:
                  type: string
                  description: A file on the server, as sent with `PUT /files/<name>`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - url
              - file_path
            example:
              url: ""
              file_path: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        size:
                          type: integer
                          format: int64
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - size
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_webmcp_get_tools:
    post:
      operationId: browser_webmcp_get_tools
      tags:
      - webmcp
      description: The tools that the page declares with WebMCP, by script or as forms.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            default: ""
                          description:
                            type: string
                            default: ""
                          inputSchema: {}
                          annotations: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_webmcp_refresh_tools:
    post:
      operationId: browser_webmcp_refresh_tools
      tags:
      - webmcp
      description: The same as browser_webmcp_get_tools, whose list is always current.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            default: ""
                          description:
                            type: string
                            default: ""
                          inputSchema: {}
                          annotations: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_webmcp_call_tool:
    post:
      operationId: browser_webmcp_call_tool
      tags:
      - webmcp
      description: >-
        Runs one of the page's tools and returns its answer. A form is filled in and
        sent.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                tool_name:
                  type: string
                input:
                  type: object
                  description: As its inputSchema asks.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - tool_name
            example:
              context_id: ""
              tool_name: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_webmcp_get_all_tools:
    post:
      operationId: browser_webmcp_get_all_tools
      tags:
      - webmcp
      description: The page tools of each of your contexts that has any, by context id.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      additionalProperties:
                        type: array
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                              default: ""
                            description:
                              type: string
                              default: ""
                            inputSchema: {}
                            annotations: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_detect_captcha:
    post:
      operationId: browser_detect_captcha
      tags:
      - captcha
      description: "Whether the page shows a CAPTCHA, with a confidence from 0 to 1. Owlet solves none: ask a person."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - has_captcha
                      properties:
                        has_captcha:
                          type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_classify_captcha:
    post:
      operationId: browser_classify_captcha
      tags:
      - captcha
      description: The `provider` and `type` of the page's CAPTCHA, and `selectors` for its parts.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - has_captcha
                      properties:
                        has_captcha:
                          type: boolean
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_action:
    post:
      operationId: browser_action
      tags:
      - step
      description: >-
        Does 1 to 3 mouse and keyboard actions in order, such as click, type and ENTER,
        and waits for what each sets off. Points are pixels of the screenshot.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                actions:
                  type: array
                  items:
                    type: object
                    required:
                    - type
                    properties:
                      type:
                        type: string
                        enum:
                        - mouse_click
                        - mouse_hover
                        - mouse_drag
                        - keyboard_type
                        - keyboard_press
                      x:
                        type: number
                        format: double
                        description: For mouse_click and mouse_hover.
                        nullable: true
                      "y":
                        type: number
                        format: double
                        nullable: true
                      button:
                        type: string
                        enum:
                        - left
                        - middle
                        - right
                        description: left by default.
                        nullable: true
                      click_count:
                        type: integer
                        format: int32
                        description: 1 to 3.
                        minimum: 0
                        nullable: true
                      text:
                        type: string
                        description: For keyboard_type, which types at the caret.
                        nullable: true
                      key:
                        type: string
                        description: "For keyboard_press: a character, or ENTER, TAB, ESCAPE, BACKSPACE, ARROWDOWN and so on."
                        nullable: true
                      action:
                        type: string
                        description: For keyboard_press; press by default.
                        enum:
                        - press
                        - down
                        - up
                        nullable: true
                      modifiers:
                        type: array
                        items:
                          type: string
                        description: "Held meanwhile: SHIFT, CONTROL, ALT or META."
                        nullable: true
                      start_x:
                        type: number
                        format: double
                        description: For mouse_drag.
                        nullable: true
                      start_y:
                        type: number
                        format: double
                        nullable: true
                      end_x:
                        type: number
                        format: double
                        nullable: true
                      end_y:
                        type: number
                        format: double
                        nullable: true
                screenshot:
                  type: object
                  description: How the returned picture is made, in step mode.
                  properties:
                    format:
                      type: string
                      enum:
                      - png
                      - jpeg
                      - webp
                      description: png by default, and jpeg in step mode.
                      nullable: true
                    markup:
                      type: array
                      items:
                        type: string
                        enum:
                        - clickable
                        - typeable
                        - scrollable
                        - selected
                        - grid
                        - handles
                      description: "Overlays: outlines of what is clickable (green), typeable (orange), scrollable (purple) or selected (blue); a grid of coordinates; each control's handle."
                      nullable: true
                    disable_markup:
                      type: array
                      items:
                        type: string
                        enum:
                        - clickable
                        - typeable
                        - scrollable
                        - selected
                        - grid
                        - handles
                      description: Overlays to leave out. Given alone, it turns on the others.
                      nullable: true
                  nullable: true
                tab_id:
                  type: string
                  description: By default, the active tab.
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - actions
            example:
              context_id: ""
              actions: []
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_scroll:
    post:
      operationId: browser_scroll
      tags:
      - step
      description: Turns the mouse wheel over a point, which scrolls the pane that is there.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                x:
                  type: number
                  format: double
                "y":
                  type: number
                  format: double
                delta_x:
                  type: number
                  format: double
                  description: Pixels; positive is to the right.
                  nullable: true
                delta_y:
                  type: number
                  format: double
                  description: Pixels; positive is down.
                  nullable: true
                scrolls:
                  type: array
                  items:
                    type: object
                    required:
                    - delta_px
                    - direction
                    properties:
                      delta_px:
                        type: number
                        format: double
                      direction:
                        type: string
                        enum:
                        - x
                        - "y"
                  description: 1 to 3 turns, instead of the deltas.
                  nullable: true
                tab_id:
                  type: string
                  description: By default, the active tab.
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - x
              - "y"
            example:
              context_id: ""
              x: 0
              "y": 0
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_slider:
    post:
      operationId: browser_slider
      tags:
      - step
      description: >-
        Drags a slider's thumb to where a value lies on its track. Horizontal takes y,
        x_start, x_end and current_x; vertical takes x, y_start, y_end and current_y. The
        track's start stands for `min`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                orientation:
                  type: string
                  enum:
                  - horizontal
                  - vertical
                min:
                  type: number
                  format: double
                max:
                  type: number
                  format: double
                target_value:
                  type: number
                  format: double
                "y":
                  type: number
                  format: double
                  nullable: true
                x_start:
                  type: number
                  format: double
                  nullable: true
                x_end:
                  type: number
                  format: double
                  nullable: true
                current_x:
                  type: number
                  format: double
                  nullable: true
                x:
                  type: number
                  format: double
                  nullable: true
                y_start:
                  type: number
                  format: double
                  nullable: true
                y_end:
                  type: number
                  format: double
                  nullable: true
                current_y:
                  type: number
                  format: double
                  nullable: true
                tab_id:
                  type: string
                  description: By default, the active tab.
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - orientation
              - min
              - max
              - target_value
            example:
              context_id: ""
              orientation: horizontal
              min: 0
              max: 0
              target_value: 0
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_javascript:
    post:
      operationId: browser_javascript
      tags:
      - step
      description: "Evaluates JavaScript to read data from the page. A thrown error comes back as {\"error\": \"...\"}. To interact, use browser_action."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                expression:
                  type: string
                tab_id:
                  type: string
                  description: By default, the active tab.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - expression
            example:
              context_id: ""
              expression: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_text:
    post:
      operationId: browser_text
      tags:
      - step
      description: The visible text of the page, or of what a selector matches.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                selector:
                  type: string
                  nullable: true
                tab_id:
                  type: string
                  description: By default, the active tab.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_dialog:
    post:
      operationId: browser_dialog
      tags:
      - step
      description: Checks for an open alert, confirm or prompt, or answers it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                action:
                  type: string
                  enum:
                  - check
                  - accept
                  - dismiss
                  description: check by default.
                  nullable: true
                prompt_text:
                  type: string
                  description: What to answer a prompt with.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_files:
    post:
      operationId: browser_files
      tags:
      - step
      description: Answers a file chooser that an action opened.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                chooser_id:
                  type: string
                  description: From the file_chooser event.
                files:
                  type: array
                  items:
                    type: string
                  description: Files on the server, in your own folder or one of OWL_FILE_ROOTS.
                  nullable: true
                path:
                  type: string
                  description: One such file.
                  nullable: true
                content_files:
                  type: array
                  items:
                    type: object
                    required:
                    - filename
                    - data
                    properties:
                      filename:
                        type: string
                        description: Its ending gives its type.
                      data:
                        type: string
                        description: In base64.
                  description: Files given here.
                  nullable: true
                cancel:
                  type: boolean
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - chooser_id
            example:
              context_id: ""
              chooser_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_select_picker:
    post:
      operationId: browser_select_picker
      tags:
      - step
      description: Picks from a select's open list, which takes no clicks.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                popup_id:
                  type: string
                  description: From the select_open event.
                indices:
                  type: array
                  items:
                    type: integer
                    format: int32
                    minimum: 0
                  description: The `index` of each item to pick.
                  nullable: true
                cancel:
                  type: boolean
                  nullable: true
                observe:
                  type: boolean
                  description: Also return the new view, as `observation`.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - popup_id
            example:
              context_id: ""
              popup_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        effect:
                          type: string
                          description: The greatest first.
                          enum:
                          - navigated
                          - dom-changed
                          - scrolled
                          - no-effect
                        settled:
                          type: boolean
                          description: False if the page was still working when the wait ended.
                        url:
                          type: string
                          description: The active tab's URL afterwards.
                        messages:
                          type: array
                          items:
                            type: string
                          description: What live regions announced, and why a form was not sent.
                        dialog:
                          type: object
                          required:
                          - id
                          - type
                          - message
                          - default_value
                          properties:
                            id:
                              type: string
                            type:
                              type: string
                              enum:
                              - alert
                              - confirm
                              - prompt
                              - beforeunload
                            message:
                              type: string
                            default_value:
                              type: string
                            accepted:
                              type: boolean
                              description: How it was answered; absent while it is open.
                              nullable: true
                          nullable: true
                        new_tab:
                          type: object
                          required:
                          - tab_id
                          - url
                          - title
                          - active
                          properties:
                            tab_id:
                              type: string
                            url:
                              type: string
                            title:
                              type: string
                            active:
                              type: boolean
                          nullable: true
                        download:
                          type: object
                          required:
                          - id
                          - url
                          - filename
                          - path
                          - status
                          - bytes_received
                          - total_bytes
                          properties:
                            id:
                              type: string
                            url:
                              type: string
                            filename:
                              type: string
                            path:
                              type: string
                              description: Where the server keeps it, once it is complete.
                            file:
                              type: string
                              description: Its name for `GET /files/<name>`.
                              nullable: true
                            status:
                              type: string
                              enum:
                              - in_progress
                              - completed
                              - failed
                              - cancelled
                            bytes_received:
                              type: integer
                              format: int64
                              minimum: 0
                            total_bytes:
                              type: integer
                              format: int64
                              minimum: 0
                            error:
                              type: string
                              nullable: true
                          nullable: true
                        notes:
                          type: array
                          items:
                            type: string
                          description: Owlet's own remarks, with what to do about them.
                        form_invalid:
                          type: boolean
                          description: The page's validation kept a form from being sent.
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - effect
                      - settled
                      - url
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_tabs:
    post:
      operationId: browser_tabs
      tags:
      - step
      description: Lists, opens, closes, describes or activates tabs, or stops one loading.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                action:
                  type: string
                  enum:
                  - list
                  - new
                  - close
                  - info
                  - activate
                  - stop
                  description: list by default.
                  nullable: true
                tab_id:
                  type: string
                  description: By default, the active tab.
                  nullable: true
                url:
                  type: string
                  description: For new.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_downloads:
    post:
      operationId: browser_downloads
      tags:
      - step
      description: Lists downloads, newest first, or gives one's status or content, or cancels it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                action:
                  type: string
                  enum:
                  - list
                  - status
                  - cancel
                  - content
                  description: list by default.
                  nullable: true
                download_id:
                  type: string
                  nullable: true
                state:
                  type: string
                  enum:
                  - in_progress
                  - completed
                  - failed
                  - cancelled
                  description: For list.
                  nullable: true
                limit:
                  type: integer
                  minimum: 0
                  nullable: true
                max_size:
                  type: integer
                  format: int64
                  description: "For content, which comes in base64: the most bytes. 10 MB by default."
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_status:
    post:
      operationId: browser_get_status
      tags:
      - step
      description: Whether the browser is ready.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - ready
                      - state
                      - contexts
                      properties:
                        ready:
                          type: boolean
                        state:
                          type: string
                          description: ready, stopping or stopped.
                        browser:
                          type: string
                          nullable: true
                        contexts:
                          type: integer
                          description: How many you have open.
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_shutdown:
    post:
      operationId: browser_shutdown
      tags:
      - step
      description: >-
        For the operator, it stops the whole server. For a tenant, it closes that
        tenant's contexts.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                timeout_ms:
                  type: integer
                  format: int32
                  description: How long the server's running calls get to finish; 5000 by default.
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_start_video_recording:
    post:
      operationId: browser_start_video_recording
      tags:
      - video
      description: >-
        Records the screen to a file among yours, until it is stopped or the context
        closes. The server needs ffmpeg.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                fps:
                  type: integer
                  format: int32
                  description: 30 by default.
                  maximum: 60
                  minimum: 1
                  nullable: true
                codec:
                  type: string
                  enum:
                  - libx264
                  - h264
                  - libx265
                  - hevc
                  - vp8
                  - libvpx
                  - vp9
                  - libvpx-vp9
                  - mpeg4
                  - copy
                  description: >-
                    libx264 by default. VP8 and VP9 give WebM, copy gives Motion JPEG in MKV, and
                    the rest MP4.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        state:
                          type: string
                          enum:
                          - recording
                          - paused
                          - stopped
                          - failed
                        path:
                          type: string
                          description: Where the server keeps it, once it has stopped.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          minimum: 0
                        fps:
                          type: integer
                          format: int32
                          minimum: 0
                        frames:
                          type: integer
                          format: int64
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        error:
                          type: string
                          nullable: true
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - state
                      - path
                      - size
                      - fps
                      - frames
                      - duration_ms
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_pause_video_recording:
    post:
      operationId: browser_pause_video_recording
      tags:
      - video
      description: Leaves what follows out of the recording, until it is resumed.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        state:
                          type: string
                          enum:
                          - recording
                          - paused
                          - stopped
                          - failed
                        path:
                          type: string
                          description: Where the server keeps it, once it has stopped.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          minimum: 0
                        fps:
                          type: integer
                          format: int32
                          minimum: 0
                        frames:
                          type: integer
                          format: int64
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        error:
                          type: string
                          nullable: true
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - state
                      - path
                      - size
                      - fps
                      - frames
                      - duration_ms
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_resume_video_recording:
    post:
      operationId: browser_resume_video_recording
      tags:
      - video
      description: Goes on with a paused recording.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        state:
                          type: string
                          enum:
                          - recording
                          - paused
                          - stopped
                          - failed
                        path:
                          type: string
                          description: Where the server keeps it, once it has stopped.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          minimum: 0
                        fps:
                          type: integer
                          format: int32
                          minimum: 0
                        frames:
                          type: integer
                          format: int64
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        error:
                          type: string
                          nullable: true
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - state
                      - path
                      - size
                      - fps
                      - frames
                      - duration_ms
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_stop_video_recording:
    post:
      operationId: browser_stop_video_recording
      tags:
      - video
      description: Ends the recording, and saves its file.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        state:
                          type: string
                          enum:
                          - recording
                          - paused
                          - stopped
                          - failed
                        path:
                          type: string
                          description: Where the server keeps it, once it has stopped.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          minimum: 0
                        fps:
                          type: integer
                          format: int32
                          minimum: 0
                        frames:
                          type: integer
                          format: int64
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        error:
                          type: string
                          nullable: true
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - state
                      - path
                      - size
                      - fps
                      - frames
                      - duration_ms
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_video_recording_stats:
    post:
      operationId: browser_get_video_recording_stats
      tags:
      - video
      description: The state, length and file of the running recording, or else of the last one.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - state
                      - path
                      - size
                      - fps
                      - frames
                      - duration_ms
                      properties:
                        state:
                          type: string
                          enum:
                          - recording
                          - paused
                          - stopped
                          - failed
                        path:
                          type: string
                          description: Where the server keeps it, once it has stopped.
                        file:
                          type: string
                          description: Its name for `GET /files/<name>`.
                          nullable: true
                        size:
                          type: integer
                          format: int64
                          minimum: 0
                        fps:
                          type: integer
                          format: int32
                          minimum: 0
                        frames:
                          type: integer
                          format: int64
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        error:
                          type: string
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_download_video_recording:
    post:
      operationId: browser_download_video_recording
      tags:
      - video
      description: A link to the stopped recording, which needs no token and is good for an hour.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - url
                      - expires_ms
                      properties:
                        url:
                          type: string
                        expires_ms:
                          type: integer
                          format: int64
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_start_live_stream:
    post:
      operationId: browser_start_live_stream
      tags:
      - video
      description: >-
        Streams the screen as Motion JPEG at the returned `url`. It replaces any
        earlier stream.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                fps:
                  type: integer
                  format: int32
                  description: At most; 15 by default.
                  maximum: 60
                  minimum: 1
                  nullable: true
                quality:
                  type: integer
                  format: int32
                  description: 75 by default.
                  maximum: 100
                  minimum: 1
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        context_id:
                          type: string
                        url:
                          type: string
                          description: >-
                            Motion JPEG, for an img element or a player. It needs no token, and is good for
                            a day.
                        fps:
                          type: integer
                          format: int32
                          minimum: 0
                        quality:
                          type: integer
                          format: int32
                          minimum: 0
                        viewers:
                          type: integer
                          minimum: 0
                        frames_sent:
                          type: integer
                          format: int64
                          minimum: 0
                        bytes_sent:
                          type: integer
                          format: int64
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - context_id
                      - url
                      - fps
                      - quality
                      - viewers
                      - frames_sent
                      - bytes_sent
                      - duration_ms
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_stop_live_stream:
    post:
      operationId: browser_stop_live_stream
      tags:
      - video
      description: Ends the live stream, for all its viewers.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        context_id:
                          type: string
                        url:
                          type: string
                          description: >-
                            Motion JPEG, for an img element or a player. It needs no token, and is good for
                            a day.
                        fps:
                          type: integer
                          format: int32
                          minimum: 0
                        quality:
                          type: integer
                          format: int32
                          minimum: 0
                        viewers:
                          type: integer
                          minimum: 0
                        frames_sent:
                          type: integer
                          format: int64
                          minimum: 0
                        bytes_sent:
                          type: integer
                          format: int64
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - context_id
                      - url
                      - fps
                      - quality
                      - viewers
                      - frames_sent
                      - bytes_sent
                      - duration_ms
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_live_stream_stats:
    post:
      operationId: browser_get_live_stream_stats
      tags:
      - video
      description: The live stream's link, its viewers, and what it has sent.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - context_id
                      - url
                      - fps
                      - quality
                      - viewers
                      - frames_sent
                      - bytes_sent
                      - duration_ms
                      properties:
                        context_id:
                          type: string
                        url:
                          type: string
                          description: >-
                            Motion JPEG, for an img element or a player. It needs no token, and is good for
                            a day.
                        fps:
                          type: integer
                          format: int32
                          minimum: 0
                        quality:
                          type: integer
                          format: int32
                          minimum: 0
                        viewers:
                          type: integer
                          minimum: 0
                        frames_sent:
                          type: integer
                          format: int64
                          minimum: 0
                        bytes_sent:
                          type: integer
                          format: int64
                          minimum: 0
                        duration_ms:
                          type: integer
                          format: int64
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_list_live_streams:
    post:
      operationId: browser_list_live_streams
      tags:
      - video
      description: The live streams of all your contexts.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: array
                      items:
                        type: object
                        required:
                        - context_id
                        - url
                        - fps
                        - quality
                        - viewers
                        - frames_sent
                        - bytes_sent
                        - duration_ms
                        properties:
                          context_id:
                            type: string
                          url:
                            type: string
                            description: >-
                              Motion JPEG, for an img element or a player. It needs no token, and is good for
                              a day.
                          fps:
                            type: integer
                            format: int32
                            minimum: 0
                          quality:
                            type: integer
                            format: int32
                            minimum: 0
                          viewers:
                            type: integer
                            minimum: 0
                          frames_sent:
                            type: integer
                            format: int64
                            minimum: 0
                          bytes_sent:
                            type: integer
                            format: int64
                            minimum: 0
                          duration_ms:
                            type: integer
                            format: int64
                            minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_live_frame:
    post:
      operationId: browser_get_live_frame
      tags:
      - video
      description: The screen as it is now, as a JPEG in base64. It does not wait for other calls.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: string
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_get_viewer_url:
    post:
      operationId: browser_get_viewer_url
      tags:
      - viewer
      description: >-
        A link at which a person can watch this context, with no token. With `control`
        they can also take over, for a login, a second factor or a CAPTCHA; your calls
        wait until they hand back.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                control:
                  type: boolean
                  nullable: true
                expires_in:
                  type: integer
                  format: int64
                  description: Seconds; 3600 by default.
                  maximum: 86400
                  minimum: 1
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - url
                      - expires_ms
                      properties:
                        url:
                          type: string
                        expires_ms:
                          type: integer
                          format: int64
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/server_restart_browser:
    post:
      operationId: server_restart_browser
      tags:
      - server
      description: >-
        Replaces the browser's process. Each context comes back on its next call, with
        its cookies, storage and tabs. For the operator.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                force:
                  type: boolean
                  description: Do not give running calls up to 10 s to finish.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/server_read_logs:
    post:
      operationId: server_read_logs
      tags:
      - server
      description: Reads from the last 5,000 lines of a log. For the operator.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                source:
                  type: string
                  enum:
                  - browser
                  - server
                  description: browser by default.
                  nullable: true
                mode:
                  type: string
                  enum:
                  - head
                  - tail
                  - range
                  description: tail by default.
                  nullable: true
                lines:
                  type: integer
                  description: How many; 100 by default.
                  minimum: 0
                  nullable: true
                start_line:
                  type: integer
                  description: For range. Lines count from 1, among those that match.
                  minimum: 0
                  nullable: true
                end_line:
                  type: integer
                  minimum: 0
                  nullable: true
                filter:
                  type: string
                  description: Only lines that hold this text, in any case.
                  nullable: true
                level:
                  type: string
                  enum:
                  - DEBUG
                  - INFO
                  - WARN
                  - ERROR
                  description: Only lines at least this severe.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - lines
                      - total_lines
                      properties:
                        lines:
                          type: array
                          items:
                            type: string
                        total_lines:
                          type: integer
                          description: How many match.
                          minimum: 0
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_nla:
    post:
      operationId: browser_nla
      tags:
      - ai
      description: >-
        Does a whole task, a step at a time. It returns the answer if the goal was
        reached, and otherwise {"success":false,"stop_reason":…,"message":…}. A task may take
        minutes, so run it with "async":true.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                command:
                  type: string
                  description: The goal, in words.
                planner:
                  type: string
                  enum:
                  - auto
                  - heuristic
                  - llm
                  description: >-
                    heuristic follows explicit steps with no model. auto (default) takes a model if
                    there is one.
                  nullable: true
                mode:
                  type: string
                  enum:
                  - autonomous
                  - human-approved
                  description: human-approved waits for browser_nla_approve before each risky action.
                  nullable: true
                max_steps:
                  type: integer
                  format: int32
                  description: 30 by default.
                  maximum: 500
                  minimum: 1
                  nullable: true
                step_delay_ms:
                  type: integer
                  format: int64
                  description: A pause between steps; none by default.
                  maximum: 600000
                  minimum: 0
                  nullable: true
                system_prompt:
                  type: string
                  description: Added to the planner's instructions.
                  nullable: true
                output_schema:
                  type: object
                  description: A JSON Schema that the answer must fit.
                  nullable: true
                values:
                  type: array
                  items:
                    type: object
                    required:
                    - id
                    - text
                    properties:
                      id:
                        type: string
                        description: What the planner calls it.
                      text:
                        type: string
                        description: Never sent to a model.
                      description:
                        type: string
                        nullable: true
                      domains:
                        type: array
                        items:
                          type: string
                        description: Further hosts on which it may be typed.
                        nullable: true
                  description: >-
                    Secrets that the planner names and never sees. Each is typed only on the site
                    where the task began, one that the goal names, or one of its own `domains`.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - command
            example:
              context_id: ""
              command: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_nla_status:
    post:
      operationId: browser_nla_status
      tags:
      - ai
      description: How the context's task is going, or how its last one ended.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - phase
                      - running
                      - goal
                      - planner
                      - step
                      - max_steps
                      - plan
                      - last_event
                      - reflection
                      - tokens
                      properties:
                        phase:
                          type: string
                          enum:
                          - idle
                          - observing
                          - planning
                          - needs_approval
                          - acting
                          - done
                          - failed
                          - cancelled
                        running:
                          type: boolean
                        goal:
                          type: string
                        planner:
                          type: string
                          description: llm or heuristic.
                        step:
                          type: integer
                          format: int32
                          minimum: 0
                        max_steps:
                          type: integer
                          format: int32
                          minimum: 0
                        plan:
                          type: string
                          description: What the planner means to do next.
                        last_event:
                          type: string
                        reflection:
                          type: object
                        tokens:
                          type: object
                        pending_action:
                          description: Its `id`, `action`, `target` and `reason`, while the phase is needs_approval.
                        stop_reason:
                          type: string
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_nla_cancel:
    post:
      operationId: browser_nla_cancel
      tags:
      - ai
      description: Stops the context's task after the action that it is in, if any.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_nla_approve:
    post:
      operationId: browser_nla_approve
      tags:
      - ai
      description: >-
        Approves the action that a human-approved task is waiting with, or denies it,
        which ends the task.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                approve:
                  type: boolean
                action_id:
                  type: string
                  description: >-
                    The `id` of the pending_action that was shown, so that no other is approved by
                    mistake.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - approve
            example:
              context_id: ""
              approve: true
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      properties:
                        success:
                          type: boolean
                        status:
                          type: string
                        message:
                          type: string
                      required:
                      - success
                      - status
                      - message
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_assess_risk:
    post:
      operationId: browser_assess_risk
      tags:
      - ai
      description: >-
        Judges an action as safe, review or blocked, from the page's own element and
        its form, without doing it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                action:
                  type: object
                  description: As a planner writes it, such as {"type":"click","selector":"b12"}.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - action
            example:
              context_id: ""
              action: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - risk
                      - reason
                      - target
                      - resolved
                      - origin
                      - fingerprint
                      properties:
                        risk:
                          type: string
                          enum:
                          - safe
                          - review
                          - blocked
                        reason:
                          type: string
                        target:
                          type: string
                          description: What would be acted on, in the page's words.
                        resolved:
                          type: string
                          description: The element's handle, or the whole URL.
                        origin:
                          type: string
                          description: Of the element's frame.
                        fingerprint:
                          type: string
                          description: It changes if the element, its row or what its form holds does.
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_llm_status:
    post:
      operationId: browser_llm_status
      tags:
      - ai
      description: >-
        Which language model a context, or else the server, would use, and whether it
        answers.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - status
                      - type
                      properties:
                        status:
                          type: string
                          description: ready, loading or unavailable.
                        type:
                          type: string
                          description: builtin, external or none.
                        endpoint:
                          type: string
                          nullable: true
                        model:
                          type: string
                          nullable: true
                        reason:
                          type: string
                          description: Why it is unavailable.
                          nullable: true
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_query_page:
    post:
      operationId: browser_query_page
      tags:
      - ai
      description: >-
        A model's answer to a question about the page. A long page is narrowed to the
        parts that bear on it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                query:
                  type: string
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - query
            example:
              context_id: ""
              query: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_ai_query:
    post:
      operationId: browser_ai_query
      tags:
      - ai
      description: The same as browser_query_page.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                query:
                  type: string
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - query
            example:
              context_id: ""
              query: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_ai_extract:
    post:
      operationId: browser_ai_extract
      tags:
      - ai
      description: Has a model copy out of the page what is described.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                what:
                  type: string
                  description: Such as "the prices of the plans".
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - what
            example:
              context_id: ""
              what: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_summarize_page:
    post:
      operationId: browser_summarize_page
      tags:
      - ai
      description: >-
        A model's `topic`, `summary` and `key_points` of the page. It is kept until the
        page's text changes.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                force_refresh:
                  type: boolean
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_ai_analyze:
    post:
      operationId: browser_ai_analyze
      tags:
      - ai
      description: >-
        A model's view of the page's `page_type` and `purpose`, and the main `actions`
        that it offers.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_ai_click:
    post:
      operationId: browser_ai_click
      tags:
      - ai
      description: >-
        Clicks what is described, as a model understands it. With no model, by its
        words.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                description:
                  type: string
                  description: Such as "the link to the cheapest plan".
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - description
            example:
              context_id: ""
              description: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/browser_ai_type:
    post:
      operationId: browser_ai_type
      tags:
      - ai
      description: >-
        Types into the field that is described, as browser_ai_click finds it. The text
        is not sent to the model.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                description:
                  type: string
                text:
                  type: string
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
              - description
              - text
            example:
              context_id: ""
              description: ""
              text: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/sys1_info:
    post:
      operationId: sys1_info
      tags:
      - sys1
      description: System One's version and limits.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/sys1_observe:
    post:
      operationId: sys1_observe
      tags:
      - sys1
      description: >-
        The page as a list of complete actions, and a `request` that asks a System One
        provider to choose among them.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                goal:
                  type: string
                  nullable: true
                values:
                  type: array
                  items:
                    type: object
                    required:
                    - id
                    - text
                    properties:
                      id:
                        type: string
                        description: What the planner calls it.
                      text:
                        type: string
                        description: Never sent to a model.
                      description:
                        type: string
                        nullable: true
                      domains:
                        type: array
                        items:
                          type: string
                        description: Further hosts on which it may be typed.
                        nullable: true
                  description: What may be typed. Their text never leaves the server.
                  nullable: true
                allowed_actions:
                  type: array
                  items:
                    type: string
                    enum:
                    - click
                    - type
                    - select
                    - scroll
                  nullable: true
                max_candidates:
                  type: integer
                  description: 254 at most, and by default.
                  minimum: 1
                  nullable: true
                candidate_offset:
                  type: integer
                  description: From `coverage.nextCandidateOffset`.
                  minimum: 0
                  nullable: true
                detail:
                  type: string
                  enum:
                  - min
                  - normal
                  - full
                  - outline
                  description: "min or normal: the screen's controls. full (default): the whole page's."
                  nullable: true
                region:
                  type: string
                  description: As in browser_observe.
                  nullable: true
                model:
                  type: string
                  description: Put into `request`.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - snapshotId
                      - expiresAt
                      - schemaVersion
                      - candidates
                      - coverage
                      - request
                      properties:
                        snapshotId:
                          type: string
                        expiresAt:
                          type: integer
                          format: int64
                          description: Milliseconds since 1970.
                          minimum: 0
                        schemaVersion:
                          type: integer
                          format: int32
                          minimum: 0
                        candidates:
                          type: array
                          items:
                            type: object
                            required:
                            - id
                            - description
                            - action
                            properties:
                              id:
                                type: string
                              description:
                                type: string
                              action:
                                type: string
                                enum:
                                - click
                                - type
                                - select
                                - scroll
                              handle:
                                type: string
                                nullable: true
                        coverage: {}
                        request: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/sys1_answer:
    post:
      operationId: sys1_answer
      tags:
      - sys1
      description: >-
        Reads a provider's answers against a snapshot. It never acts; only the status
        proposed is meant to be executed.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                snapshotId:
                  type: string
                answers:
                  type: object
                  description: As the provider returned them.
                min_confidence:
                  type: number
                  format: double
                  description: Below this, needs_review; 0.5 by default.
                  maximum: 1
                  minimum: 0
                  nullable: true
                goal_threshold:
                  type: number
                  format: double
                  description: From this on, goal_reported; 0.8 by default.
                  maximum: 1
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - snapshotId
              - answers
            example:
              snapshotId: ""
              answers: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/execute/sys1_execute:
    post:
      operationId: sys1_execute
      tags:
      - sys1
      description: >-
        Runs one of a snapshot's candidates, and uses the snapshot up first, so that it
        cannot act twice.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                snapshotId:
                  type: string
                candidateId:
                  type: string
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - snapshotId
              - candidateId
            example:
              snapshotId: ""
              candidateId: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/sys1/info:
    post:
      operationId: system_one_info
      tags:
      - sys1
      description: System One's version and limits.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
            example: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/sys1/observe:
    post:
      operationId: system_one_observe
      tags:
      - sys1
      description: >-
        The page as a list of complete actions, and a `request` that asks a System One
        provider to choose among them.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                context_id:
                  type: string
                  description: From browser_create_context.
                goal:
                  type: string
                  nullable: true
                values:
                  type: array
                  items:
                    type: object
                    required:
                    - id
                    - text
                    properties:
                      id:
                        type: string
                        description: What the planner calls it.
                      text:
                        type: string
                        description: Never sent to a model.
                      description:
                        type: string
                        nullable: true
                      domains:
                        type: array
                        items:
                          type: string
                        description: Further hosts on which it may be typed.
                        nullable: true
                  description: What may be typed. Their text never leaves the server.
                  nullable: true
                allowed_actions:
                  type: array
                  items:
                    type: string
                    enum:
                    - click
                    - type
                    - select
                    - scroll
                  nullable: true
                max_candidates:
                  type: integer
                  description: 254 at most, and by default.
                  minimum: 1
                  nullable: true
                candidate_offset:
                  type: integer
                  description: From `coverage.nextCandidateOffset`.
                  minimum: 0
                  nullable: true
                detail:
                  type: string
                  enum:
                  - min
                  - normal
                  - full
                  - outline
                  description: "min or normal: the screen's controls. full (default): the whole page's."
                  nullable: true
                region:
                  type: string
                  description: As in browser_observe.
                  nullable: true
                model:
                  type: string
                  description: Put into `request`.
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - context_id
            example:
              context_id: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result:
                      type: object
                      required:
                      - snapshotId
                      - expiresAt
                      - schemaVersion
                      - candidates
                      - coverage
                      - request
                      properties:
                        snapshotId:
                          type: string
                        expiresAt:
                          type: integer
                          format: int64
                          description: Milliseconds since 1970.
                          minimum: 0
                        schemaVersion:
                          type: integer
                          format: int32
                          minimum: 0
                        candidates:
                          type: array
                          items:
                            type: object
                            required:
                            - id
                            - description
                            - action
                            properties:
                              id:
                                type: string
                              description:
                                type: string
                              action:
                                type: string
                                enum:
                                - click
                                - type
                                - select
                                - scroll
                              handle:
                                type: string
                                nullable: true
                        coverage: {}
                        request: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/sys1/answer:
    post:
      operationId: system_one_answer
      tags:
      - sys1
      description: >-
        Reads a provider's answers against a snapshot. It never acts; only the status
        proposed is meant to be executed.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                snapshotId:
                  type: string
                answers:
                  type: object
                  description: As the provider returned them.
                min_confidence:
                  type: number
                  format: double
                  description: Below this, needs_review; 0.5 by default.
                  maximum: 1
                  minimum: 0
                  nullable: true
                goal_threshold:
                  type: number
                  format: double
                  description: From this on, goal_reported; 0.8 by default.
                  maximum: 1
                  minimum: 0
                  nullable: true
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - snapshotId
              - answers
            example:
              snapshotId: ""
              answers: {}
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/sys1/execute:
    post:
      operationId: system_one_execute
      tags:
      - sys1
      description: >-
        Runs one of a snapshot's candidates, and uses the snapshot up first, so that it
        cannot act twice.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                snapshotId:
                  type: string
                candidateId:
                  type: string
                async:
                  type: boolean
                  description: Run as a job, and return its id at once.
              required:
              - snapshotId
              - candidateId
            example:
              snapshotId: ""
              candidateId: ""
      responses:
        "200":
          description: The result, or why the tool failed.
          content:
            application/json:
              schema:
                oneOf:
                - type: object
                  properties:
                    success:
                      type: boolean
                      enum:
                      - true
                    result: {}
                  required:
                  - success
                  - result
                - $ref: "#/components/schemas/Failure"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
        "202":
          description: A job was started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Accepted"
  /api/files:
    get:
      operationId: list_files
      tags:
      - server
      description: Your files.
      responses:
        "200":
          description: Your files.
          content:
            application/json:
              schema:
                type: object
                properties:
                  files:
                    type: array
                    items:
                      type: object
                required:
                - files
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  "/api/files/{name}":
    parameters:
    - name: name
      in: path
      required: true
      schema:
        type: string
    get:
      operationId: get_file
      tags:
      - server
      description: One of your files, as an attachment.
      responses:
        "200":
          description: One of your files, as an attachment.
          content:
            "*/*":
              schema:
                type: string
                format: binary
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
    put:
      operationId: put_file
      tags:
      - server
      description: Stores the body as one of your files.
      responses:
        "200":
          description: Stores the body as one of your files.
          content:
            application/json:
              schema:
                type: object
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
    delete:
      operationId: delete_file
      tags:
      - server
      description: Deletes one of your files.
      responses:
        "200":
          description: Deletes one of your files.
          content:
            application/json:
              schema:
                type: object
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  /api/history:
    get:
      operationId: list_recorded
      tags:
      - server
      description: Your newest 100 recorded contexts.
      responses:
        "200":
          description: Your newest 100 recorded contexts.
          content:
            application/json:
              schema:
                type: object
                properties:
                  sessions:
                    type: array
                    items:
                      type: object
                required:
                - sessions
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  "/api/history/{context}":
    parameters:
    - name: context
      in: path
      required: true
      schema:
        type: string
    get:
      operationId: list_actions
      tags:
      - server
      description: A context's newest 100 actions, or those `?before=` an id.
      responses:
        "200":
          description: A context's newest 100 actions, or those `?before=` an id.
          content:
            application/json:
              schema:
                type: object
                properties:
                  actions:
                    type: array
                    items:
                      type: object
                required:
                - actions
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  "/api/history/{context}/{action}/{side}":
    parameters:
    - name: context
      in: path
      required: true
      schema:
        type: string
    - name: action
      in: path
      required: true
      schema:
        type: string
    - name: side
      in: path
      required: true
      schema:
        type: string
    get:
      operationId: get_picture
      tags:
      - server
      description: The WebP from `before` or `after` an action.
      responses:
        "200":
          description: The WebP from `before` or `after` an action.
          content:
            "*/*":
              schema:
                type: string
                format: binary
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  /api/v1/browser/session-data:
    get:
      operationId: session_data
      tags:
      - server
      description: Where the history is kept. For the operator.
      responses:
        "200":
          description: Where the history is kept. For the operator.
          content:
            application/json:
              schema:
                type: object
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  /api/go:
    get:
      operationId: go
      tags:
      - server
      description: What browser_go returns, with no envelope.
      responses:
        "200":
          description: What browser_go returns, with no envelope.
          content:
            "*/*":
              schema:
                type: string
                format: binary
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
      parameters:
      - name: url
        in: query
        required: true
        schema:
          type: string
      - name: output
        in: query
        required: false
        schema:
          type: string
          enum:
          - html
          - text
          - markdown
          - pngView
          - pngFull
          description: html by default.
          nullable: true
      - name: wait_until
        in: query
        required: false
        schema:
          type: string
          enum:
          - commit
          - domcontentloaded
          - load
          - networkidle
          - fullscroll
          description: "By default: until the page has rendered."
          nullable: true
      - name: timeout
        in: query
        required: false
        schema:
          type: integer
          format: int64
          description: Milliseconds; 20000 by default.
          minimum: 0
          nullable: true
      - name: use_tor
        in: query
        required: false
        schema:
          type: boolean
          description: Go through the Tor proxy that the server's settings name.
          nullable: true
      - name: max_size
        in: query
        required: false
        schema:
          type: integer
          format: int32
          description: Scale the picture down until neither side has more pixels.
          maximum: 32000
          minimum: 16
          nullable: true
  /api/search:
    get:
      operationId: search
      tags:
      - server
      description: What browser_search returns.
      responses:
        "200":
          description: What browser_search returns.
          content:
            application/json:
              schema:
                type: object
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
      parameters:
      - name: query
        in: query
        required: true
        schema:
          type: string
      - name: provider
        in: query
        required: false
        schema:
          type: string
          enum:
          - duckduckgo
          - google
          description: duckduckgo by default.
          nullable: true
      - name: page
        in: query
        required: false
        schema:
          type: integer
          format: int32
          description: From 1.
          maximum: 100
          minimum: 1
          nullable: true
      - name: use_tor
        in: query
        required: false
        schema:
          type: boolean
          description: Go through the Tor proxy that the server's settings name.
          nullable: true
  /api/agent-skills.md:
    get:
      operationId: agent_skills
      tags:
      - server
      description: The tools, in Markdown.
      responses:
        "200":
          description: The tools, in Markdown.
          content:
            "*/*":
              schema:
                type: string
                format: binary
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  /api/metrics:
    get:
      operationId: metrics
      tags:
      - server
      description: Figures for Prometheus. For the operator.
      responses:
        "200":
          description: Figures for Prometheus. For the operator.
          content:
            "*/*":
              schema:
                type: string
                format: binary
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  /api/health:
    get:
      operationId: health
      tags:
      - server
      description: Whether the browser is ready.
      responses:
        "200":
          description: Whether the browser is ready.
          content:
            application/json:
              schema:
                type: object
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
      security: []
  /api/ready:
    get:
      operationId: ready
      tags:
      - server
      description: Whether the server takes calls.
      responses:
        "200":
          description: Whether the server takes calls.
          content:
            application/json:
              schema:
                type: object
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
      security: []
  /api/tools:
    get:
      operationId: list_tools
      tags:
      - server
      description: Every tool.
      responses:
        "200":
          description: Every tool.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tools:
                    type: array
                    items:
                      type: object
                required:
                - tools
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  /api/jobs:
    get:
      operationId: list_jobs
      tags:
      - server
      description: Your jobs, newest first.
      responses:
        "200":
          description: Your jobs, newest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  jobs:
                    type: array
                    items:
                      $ref: "#/components/schemas/Job"
                required:
                - jobs
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  "/api/jobs/{id}/events":
    parameters:
    - name: id
      in: path
      required: true
      schema:
        type: string
    get:
      operationId: job_events
      tags:
      - server
      description: The job's steps and states, as server-sent events.
      responses:
        "200":
          description: The job's steps and states, as server-sent events.
          content:
            "*/*":
              schema:
                type: string
                format: binary
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
  "/api/jobs/{id}":
    parameters:
    - name: id
      in: path
      required: true
      schema:
        type: string
    get:
      operationId: get_job
      tags:
      - server
      description: A job, with its result or error once known.
      responses:
        "200":
          description: A job, with its result or error once known.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
    delete:
      operationId: cancel_job
      tags:
      - server
      description: The job, after asking it to stop.
      responses:
        "200":
          description: The job, after asking it to stop.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        default:
          description: The request was refused.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Failure"
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
  schemas:
    Failure:
      type: object
      properties:
        success:
          type: boolean
          enum:
          - false
        error:
          type: string
      required:
      - success
      - error
    Accepted:
      type: object
      properties:
        job_id:
          type: string
        state:
          type: string
          enum:
          - queued
          - running
          - cancelling
          - done
          - failed
          - cancelled
        poll:
          type: string
      required:
      - job_id
      - state
      - poll
    Job:
      type: object
      properties:
        job_id:
          type: string
        state:
          type: string
          enum:
          - queued
          - running
          - cancelling
          - done
          - failed
          - cancelled
        tool:
          type: string
        created_ms:
          type: integer
        updated_ms:
          type: integer
        result:
          type: string
        error:
          type: string
      required:
      - job_id
      - state
      - tool
      - created_ms
      - updated_ms
