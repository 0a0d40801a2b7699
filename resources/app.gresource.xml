<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/sagawright/Sagawright">
    <file>catalog/default-entries.json</file>
    <file>catalog/generated-files.txt</file>
    <file>catalog/default-files.txt</file>
    <file>catalog/default-forms.txt</file>
    <file>catalog/default-races.txt</file>
    <file>catalog/default-world.json</file>
    <file>catalog/dragonminez.txt</file>
    <file>catalog/minecraft.txt</file>
    <file>catalog/paper.txt</file>
  </gresource>
</gresources>
