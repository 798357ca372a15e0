<?xml version="1.0"?>
<ruleset name="Sementes">
  <file>wordpress</file>
  <file>tests</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.CodeAnalysis.UnusedFunctionParameter"/>
  <!-- A plugin's main file must both guard itself and add its hooks, and a test is a script. -->
  <rule ref="PSR1.Files.SideEffects">
    <exclude-pattern>wordpress/sementes.php</exclude-pattern>
    <exclude-pattern>tests/*</exclude-pattern>
  </rule>
</ruleset>
