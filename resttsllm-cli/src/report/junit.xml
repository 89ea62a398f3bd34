<?xml version="1.0" encoding="UTF-8"?>
{%- set counts %}tests="{{ cases | length + 1 }}" failures="{{ failed + (1 if undocumented else 0) }}" errors="{{ blocked }}"{% endset %}
<testsuites {{ counts }}>
  <testsuite name="{{ title }}" {{ counts }} skipped="{{ known + ignored + not_run }}" time="{{ seconds | round(3) }}">
{%- for case in cases %}
{%- set headline = case.explanation | lines | first %}
    <testcase classname="{{ case.module }}" name="{{ case.id }}" time="{{ case.seconds | round(3) }}">
{%- if case.verdict == "failed" %}<failure message="{{ headline }}">{{ case.explanation }}</failure>
{%- elif case.verdict == "blocked" %}<error message="{{ headline }}"/>
{%- elif case.verdict != "passed" %}<skipped message="{{ 'known finding: ' if case.verdict == 'known' else '' }}{{ headline }}"/>
{%- endif %}</testcase>
{%- endfor %}
    <testcase classname="suite" name="responses_are_documented" time="0">
{%- if undocumented %}<failure message="the server answered in ways that the spec does not document">
{%- for gap in undocumented %}
{{ gap.operation }}: {{ gap.cause }}
{%- endfor %}</failure>
{%- endif %}</testcase>
  </testsuite>
</testsuites>
