<robot name="crane">
  <link name="mast">
    <collision><origin xyz="0 0 0.5"/><geometry><cylinder radius="0.1" length="1"/></geometry></collision>
  </link>
  <joint name="swing" type="revolute">
    <parent link="mast"/><child link="boom"/><origin xyz="0 0 1.1"/><axis xyz="0 0 1"/>
    <limit lower="-3" upper="3" effort="50" velocity="3"/>
  </joint>
  <link name="boom">
    <inertial>
      <origin xyz="0.4 0 0"/><mass value="2"/>
      <inertia ixx="0.003" iyy="0.17" izz="0.17" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision><origin xyz="0.4 0 0"/><geometry><box size="1 0.1 0.1"/></geometry></collision>
  </link>
</robot>
