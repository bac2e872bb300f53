<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- By content, since other programs have .ron files too. -->
  <mime-type type="application/x-pakli">
    <comment>Pakli save</comment>
    <comment xml:lang="hu">Pakli-mentés</comment>
    <sub-class-of type="text/plain"/>
    <icon name="pakli"/>
    <magic priority="60">
      <match type="string" offset="0:32" value="kind: &quot;table-session&quot;"/>
      <match type="string" offset="0:32" value="kind: &quot;card-set&quot;"/>
      <match type="string" offset="0:32" value="kind: &quot;arena-setup&quot;"/>
    </magic>
  </mime-type>
</mime-info>
