<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-taoyuan-record">
    <comment>Taoyuan record</comment>
    <comment xml:lang="zh_CN">桃园录像</comment>
    <sub-class-of type="text/plain"/>
    <icon name="taoyuan"/>
    <glob pattern="*.taoyuan"/>
  </mime-type>
</mime-info>
