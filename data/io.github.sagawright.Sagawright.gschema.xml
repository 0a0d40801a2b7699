<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="sagawright">
  <schema id="io.github.sagawright.Sagawright" path="/io/github/sagawright/Sagawright/">
    <key name="window-size" type="(ii)">
      <default>(1240, 780)</default>
      <summary>Window size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="pane-positions" type="a{si}">
      <default>{}</default>
      <summary>Where the dividers of each page are</summary>
    </key>
    <key name="growth-routines" type="a{sa{sv}}">
      <default>{}</default>
      <summary>The routine that the Growth page last played for each server</summary>
    </key>
    <key name="last-server" type="ay">
      <default>b''</default>
      <summary>The server to open at the next start</summary>
    </key>
    <key name="last-page" type="(ays)">
      <default>(b'', '')</default>
      <summary>The server that was closed last, and the page that it was left on</summary>
    </key>
    <key name="recent-servers" type="a(ays)">
      <default>[]</default>
      <summary>Recently opened servers</summary>
      <description>Newest first: each one’s path, and the rule set chosen for it, which is empty when it is detected.</description>
    </key>
    <key name="language" type="s">
      <default>''</default>
      <summary>Language</summary>
      <description>A code such as “pt_BR”, “es” or “en”. When it is empty, the language follows the system.</description>
    </key>
  </schema>
</schemalist>
