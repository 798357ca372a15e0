<?xml version="1.0"?>
<ruleset name="Sementes">
  <file>.</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.CodeAnalysis.UnusedFunctionParameter"/>
  <!-- A plugin's main file must both guard itself and add its hooks. -->
  <rule ref="PSR1.Files.SideEffects"><exclude-pattern>sementes.php</exclude-pattern></rule>
</ruleset>
